#include "core/formats/text_form/version_1.h"

#include "core/expression/design_names.h"
#include "core/expression/text_template.h"
#include "core/model/design_strings.h"

#include <QRegularExpression>

#include <ranges>

namespace clockmaker {
namespace {

/// The positions of the signs that make dice explode. In version 1 that is any `!` which is outside quotes,
/// ends the sides or an option of dice, and does not begin `!=`.
QList<qsizetype> explosionsIn(const QString& expression)
{
    static const QRegularExpression signs(
        R"(["“”][^"“”]*["“”]?|(?:(?<=[0-9%)}])|(?<=df|k[hl]|d[hl])|(?<=dav)|(?<=k))(!)(?!=))",
        QRegularExpression::CaseInsensitiveOption);
    QList<qsizetype> positions;
    for (const QRegularExpressionMatch& match : signs.globalMatch(expression)) {
        if (match.hasCaptured(1))
            positions << match.capturedStart(1);
    }
    return positions;
}

QString withCompoundDice(QString expression)
{
    const QList<qsizetype> positions = explosionsIn(expression);
    for (const qsizetype position : positions | std::views::reverse) {
        // An attached comparison was of the total, and would now be read as the faces that explode.
        const QStringView rest = QStringView(expression).mid(position + 1);
        const bool needsSpace = !rest.isEmpty() && QStringView(u"<>≤≥!-").contains(rest.front());
        expression.insert(position + 1, needsSpace ? u"! " : u"!");
    }
    return expression;
}

QString withCompoundDice(const Text& text)
{
    QString upgraded = text.text;
    const QList<TextPiece> pieces = splitText(text);
    for (const TextPiece& piece : pieces | std::views::reverse) {
        if (piece.kind == TextPiece::Kind::Value)
            upgraded.replace(piece.span.start, piece.span.length, withCompoundDice(piece.text));
    }
    return upgraded;
}

} // namespace

bool upgradeFromVersion1(Design& design)
{
    const Design old = design;
    bool changed = false;
    editEachString(design, [&](QString& text, const StringSite& where) {
        if (!text.contains(u'!'))
            return;
        const QString before = text;
        if (where.kind == StringSite::Kind::Text)
            text = withCompoundDice(Text{text});
        // A name such as "Attack!" needs no quotes when it is the whole expression.
        else if (where.kind == StringSite::Kind::Expression && constantsNamed(old, text).isEmpty())
            text = withCompoundDice(text);
        changed = changed || text != before;
    });
    return changed;
}

} // namespace clockmaker
