#include "core/edits/roll_dice.h"

#include "core/base/tr.h"
#include "core/edits/roll_faces.h"
#include "core/expression/name_scope.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"

#include <QRegularExpression>

#include <array>

namespace clockmaker {
namespace {

/// In the order of dice::FaceTest::Comparison.
constexpr std::array<QStringView, 5> passSigns{u"=", u"<", u"<=", u">", u">="};

/// Whether it can follow `cs<=` with no brackets.
bool isBareTestValue(const QString& value)
{
    static const QRegularExpression bare(R"(^(?:-?\d+|[\p{L}_][\p{L}\p{N}\p{M}_.]*)?$)");
    return value.contains(bare);
}

/// Whether it opens with a bracket that only its last character can close.
bool isBracketed(const QString& value)
{
    int depth = 0;
    for (qsizetype index = 0; index + 1 < value.size(); ++index) {
        depth += int{value[index] == u'('} - int{value[index] == u')'};
        if (depth <= 0)
            return false;
    }
    return value.size() > 1 && value.endsWith(u')');
}

/// Gives the rows these faces in order, in every column. Rows are added as needed, and blank ones left over
/// go.
void dealFaces(Design& design, FlowId flow, StepId id, const QStringList& faces)
{
    while (findStep(design, flow, id)->rows.size() < faces.size())
        addRow(design, flow, id);
    Step& step = *findStep(design, flow, id);
    for (qsizetype index = 0; index < step.rows.size(); ++index)
        step.rows[index].faces = QList<Faces>(faceColumns(step), {faces.value(index)});
    const QList<Row> surplus = step.rows.mid(faces.size());
    for (const Row& row : surplus) {
        if (row == Row{.id = row.id, .letter = row.letter, .faces = row.faces})
            removeRow(design, flow, id, row.id);
    }
}

/// From all to none, or for many dice or a number that is not known, some and none.
QStringList facesByPasses(const Expression& dice)
{
    constexpr std::int64_t mostRows = 6;
    const Resolved pool = resolveAlone(dice.text);
    const bool isFixed = pool && pool->kind == Syntax::Kind::Dice &&
                         pool->operands[0].kind == Syntax::Kind::Number &&
                         pool->term.explosion != dice::Term::Explosion::NewDie;
    if (!isFixed || pool->term.kept() > mostRows)
        return {QStringLiteral("1+"), QStringLiteral("0")};
    QStringList faces;
    for (std::int64_t passes = pool->term.kept(); passes >= 0; --passes)
        faces << QString::number(passes);
    return faces;
}

} // namespace

PoolParts poolPartsOf(const Expression& dice)
{
    static const QRegularExpression pool(R"(^(.*?)cs([<>]=?|=)(.*)$)");
    const QRegularExpressionMatch match = pool.match(dice.text);
    const QString value = match.captured(3);
    if (!match.hasMatch() || (!isBareTestValue(value) && !isBracketed(value)))
        return {.dice = dice};
    const auto sign = std::ranges::find(passSigns, match.capturedView(2)) - passSigns.begin();
    return {{match.captured(1)},
            static_cast<dice::FaceTest::Comparison>(sign),
            {isBracketed(value) ? value.mid(1, value.size() - 2) : value}};
}

Expression diceFrom(const PoolParts& parts)
{
    if (!parts.test)
        return parts.dice;
    const QString& value = parts.value.text;
    return {QStringLiteral("%1cs%2%3")
                .arg(parts.dice.text, passSigns.at(static_cast<std::size_t>(*parts.test)),
                     isBareTestValue(value) ? value : QString(u'(' + value + u')'))};
}

Expression withDiceCount(const Expression& dice, const QString& count)
{
    static const QRegularExpression counted(R"(^\s*(?:\d*|\(.*?\))([dD](?:[\d%fF{(]|[aA][vV]).*)$)");
    const QRegularExpressionMatch match = counted.match(dice.text);
    return {QStringLiteral("(%1)%2").arg(count, match.hasMatch() ? match.captured(1) : QStringLiteral("d6"))};
}

void setPassTest(Design& design, FlowId flow, StepId step, std::optional<dice::FaceTest::Comparison> test)
{
    Step* table = findStep(design, flow, step);
    auto* rule = table ? std::get_if<RollRule>(&table->rule) : nullptr;
    if (!rule)
        return;
    const PoolParts before = poolPartsOf(rule->dice);
    const auto setTest = [test](Expression& dice) {
        PoolParts parts = poolPartsOf(dice);
        parts.test = test;
        if (parts.value.isEmpty())
            parts.value = {QStringLiteral("4")};
        dice = diceFrom(parts);
    };
    setTest(rule->dice);
    if (rule->against)
        setTest(rule->against->dice);
    else if (test && !before.test)
        dealFaces(design, flow, step, facesByPasses(before.dice));
}

void setOpposed(Design& design, FlowId flow, StepId step, bool isOpposed)
{
    Step* table = findStep(design, flow, step);
    auto* rule = table ? std::get_if<RollRule>(&table->rule) : nullptr;
    if (!rule || rule->against.has_value() == isOpposed)
        return;
    if (!isOpposed) {
        rule->side = {};
        rule->against.reset();
        return;
    }
    rule->side = {Tr::tr("Attacker")};
    rule->against = OpposingSide{.name = {Tr::tr("Defender")}, .dice = rule->dice};
    dealFaces(design, flow, step, {QStringLiteral("1+"), QStringLiteral("0"), QStringLiteral("-1 or less")});
}

} // namespace clockmaker
