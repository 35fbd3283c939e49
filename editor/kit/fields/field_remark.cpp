#include "editor/kit/fields/field_remark.h"

#include "core/expression/spelling.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"

namespace clockmaker {

FieldRemark::FieldRemark(QWidget* parent)
    : QWidget(parent), m_glyph(new Glyph("warning", Tone::Trouble, 14)),
      m_label(paragraph({}, TextRole::Secondary))
{
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(hbox({{m_glyph, 0, Qt::AlignTop}, {m_label, 1}}, Theme::smallGap));
    hide();
}

void FieldRemark::showReading(const QString& text)
{
    m_glyph->hide();
    m_label->setTone(Tone::Secondary);
    m_label->setText(text);
    setHidden(text.isEmpty());
}

void FieldRemark::showTrouble(const QString& text)
{
    m_glyph->show();
    m_label->setTone(Tone::Trouble);
    m_label->setText(text);
    setHidden(text.isEmpty());
}

std::optional<Problem> problemWith(const Document& document, const Place& place, const QString& source)
{
    if (source.isEmpty())
        return std::nullopt;
    const auto matches = [&](const Problem& problem) {
        const Place& at = problem.place;
        return at.step == place.step && at.flow == place.flow &&
               (!place.row || !at.row || at.row == place.row) && (place.flow || at.item == place.item) &&
               problem.source == source;
    };
    const auto found = std::ranges::find_if(document.problems(), matches);
    return found == document.problems().end() ? std::nullopt : std::optional(*found);
}

std::optional<Problem> problemWith(const Binding<Expression>& expression)
{
    const QString source = expression.get().text;
    const Place& place = expression.scope().place;
    if (const std::optional<SyntaxError> error = source.isEmpty() ? std::nullopt : syntaxErrorIn(source))
        return Problem{.place = place, .message = error->message, .source = source, .span = error->span};
    return problemWith(expression.document(), place, source);
}

QString troubleWith(const Binding<Expression>& expression)
{
    return problemWith(expression).value_or(Problem{}).message;
}

} // namespace clockmaker
