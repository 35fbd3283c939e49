#include "editor/kit/game/value_form.h"

#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/surface.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace clockmaker {

FormField fieldFor(const game::Position& position, const ValueSymbol& symbol, engine::Value value)
{
    const Vocabulary words = position.words();
    FormField field{symbol.title, literalOf(words, symbol.type, value).text};
    QList<engine::Value> possible = possibleValues(words, symbol.type);
    if (symbol.type.kind == Type::Kind::Record)
        possible << engine::none;
    if (!possible.isEmpty() && !possible.contains(value))
        possible << value;
    for (const engine::Value each : possible)
        field.choices << FormField::Choice{position.display(symbol.type, each),
                                           literalOf(words, symbol.type, each).text};
    return field;
}

ValueForm::ValueForm(int columns, QWidget* parent)
    : QWidget(parent), m_columns(columns), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(Theme::gutter);
    m_grid->setVerticalSpacing(Theme::gap);
}

void ValueForm::setFields(const QList<FormField>& fields)
{
    clearLayout(m_grid);
    m_editors.clear();
    m_readers.clear();
    for (int column = 0; column < m_columns; ++column)
        m_grid->setColumnStretch(column, column < fields.size() ? 1 : 0);
    for (const FormField& field : fields) {
        const auto index = static_cast<int>(m_editors.size());
        QWidget* editor = m_editors.emplace_back(editorFor(field));
        QWidget* pair = captioned(field.caption, editor);
        if (!field.note.isEmpty())
            setPlainToolTip(pair, field.note);
        for (Label* caption : pair->findChildren<Label*>())
            caption->setElided(true);
        m_grid->addWidget(pair, index / m_columns, index % m_columns);
    }
}

QStringList ValueForm::values() const
{
    QStringList read;
    for (const auto& reader : m_readers)
        read << reader();
    return read;
}

void ValueForm::focusFirst()
{
    if (!m_editors.isEmpty())
        m_editors.first()->setFocus(Qt::TabFocusReason);
}

QWidget* ValueForm::editorFor(const FormField& field)
{
    if (field.choices.isEmpty()) {
        auto* line = new QLineEdit(field.value);
        m_readers << [line] { return line->text(); };
        return line;
    }
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const FormField::Choice& choice : field.choices)
        box->addItem(choice.label, choice.value);
    box->setCurrentIndex(std::max(0, box->findData(field.value)));
    m_readers << [box] { return box->currentData().toString(); };
    return box;
}

} // namespace clockmaker
