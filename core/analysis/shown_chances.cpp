#include "core/analysis/shown_chances.h"

#include "core/analysis/expression_distribution.h"
#include "core/analysis/name_substitution.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

/// What the designer has written as its start, or for a column with no default what its first record has.
std::optional<std::int64_t> startOf(const Design& design, const Reference& value)
{
    if (!value.isStored() || !value.variable || !value.variable->hidden.isEmpty())
        return std::nullopt;
    QString written = value.variable->value.text;
    if (written.isEmpty() && value.kind == Reference::Kind::Column && value.table >= 0) {
        const Record first = tableAt(design, value.table).records.value(0);
        const auto cell = std::ranges::find(first.cells, Name{value.variable->name}, &Cell::column);
        written = cell == first.cells.end() ? QString() : cell->value.text;
    }
    bool isNumber = false;
    const std::int64_t number = written.toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// Takes the names out of a Roll step, and remembers what that assumed.
class StartingValues {
public:
    explicit StartingValues(const NameScope& scope) : m_scope(scope) {}

    /// It stays as it is if one of its names has no starting value.
    void substitute(Expression& expression)
    {
        QStringList assumed;
        const std::optional<QString> plain =
            withoutNames(m_scope, expression.text, [&](const Syntax& node, const QString& /*written*/) {
                const std::optional<std::int64_t> start = startOf(m_scope.design(), node.refers);
                if (start)
                    assumed << Tr::tr("%1 is %2", "after “when”")
                                   .arg(displayName(*node.refers.variable), QString::number(*start));
                return start;
            });
        if (plain) {
            expression.text = *plain;
            m_assumed << assumed;
        }
    }

    void substitute(Expression& dice, QList<Modifier>& modifiers)
    {
        substitute(dice);
        for (Modifier& modifier : modifiers) {
            if (modifier.when.isEmpty())
                substitute(modifier.amount);
            m_countsModifiers = m_countsModifiers || (modifier.when.isEmpty() && oddsOf(modifier.amount));
        }
    }

    FaceValues faceValues(const Step& step, qsizetype column)
    {
        FaceValues values;
        for (const QString& written : faceValuesOf(step, column)) {
            Expression value{written};
            substitute(value);
            const auto odds = oddsOf(value);
            if (!odds || odds->entries.size() != 1)
                break;
            values.insert(written, odds->entries.front().value);
        }
        return values;
    }

    QString proviso(bool allModifiers)
    {
        m_assumed.removeDuplicates();
        const QString assumed = listed(m_assumed);
        if (allModifiers) {
            //: "Odds if Rep is 4"
            return assumed.isEmpty() ? QString() : Tr::tr("Odds if %1").arg(assumed);
        }
        //: The modifiers that depend on the game are left out, and the others are counted.
        const QString fixedOnly = Tr::tr("Odds with fixed modifiers only");
        const QString odds = m_countsModifiers ? fixedOnly : Tr::tr("Odds before modifiers");
        //: "Odds before modifiers, if Rep is 4"
        return assumed.isEmpty() ? odds : Tr::tr("%1, if %2", "odds and what they assume").arg(odds, assumed);
    }

private:
    static Result<dice::Distribution, SyntaxError> oddsOf(const Expression& expression)
    {
        return distributionOf(expression.text, dice::Budget(workForDisplay));
    }

    const NameScope& m_scope;
    QStringList m_assumed;
    bool m_countsModifiers = false;
};

} // namespace

ShownChances shownChances(const NameScope& scope, const Step& step, qsizetype column)
{
    ShownChances shown;
    if (!std::holds_alternative<RollRule>(step.rule)) {
        for (const double chance : rowChances(step))
            shown.rows << chance;
        return shown;
    }
    shown.coverage = rollCoverage(step, column);
    if (!shown.coverage || !shown.coverage->allModifiers) {
        Step plain = step;
        auto& rule = std::get<RollRule>(plain.rule);
        StartingValues starts(scope);
        starts.substitute(rule.dice, rule.modifiers);
        if (rule.against)
            starts.substitute(rule.against->dice, rule.against->modifiers);
        shown.coverage = rollCoverage(plain, column, starts.faceValues(step, column));
        shown.proviso = shown.coverage ? starts.proviso(shown.coverage->allModifiers) : QString();
    }
    if (shown.coverage)
        shown.rows = finalChances(step, *shown.coverage);
    return shown;
}

} // namespace clockmaker
