// The list of what a condition can test.

#include "core/base/tr.h"
#include "core/expression/functions.h"
#include "editor/kit/fields/value_picker.h"

#include <QRegularExpression>

#include <ranges>

namespace clockmaker {
namespace {

const ValueType yesOrNo{ValueType::Kind::YesNo, {}};

/// The 40 of "40%". Empty if the words are no percentage.
QString percentageIn(const QString& words)
{
    static const QRegularExpression percentage(R"(^(100|\d{1,2}) ?%$)");
    return percentage.match(words).captured(1);
}

/// Whether the words are a comparison as a rule would write it: `damage >= 3`.
bool isWrittenComparison(const NameScope& names, const QString& words)
{
    const Resolved tree = names.resolve(words, yesNoType);
    return tree && anyPart(*tree, [](const Syntax& part) { return part.isComparison(); }) &&
           !anyPart(*tree, [](const Syntax& part) { return part.isBroken || !part.problems.isEmpty(); });
}

bool isSearchOfRecords(const NameScope& names, const QString& source)
{
    const Resolved tree = names.resolve(source);
    return tree && tree->refers.function && tree->refers.function->isSearch();
}

} // namespace

PickerOptions ValuePicker::tests(const Taker& takeSubject, const Taker& takeTest) const
{
    PickerOptions options = values(ValueUse::Role::Value, std::nullopt, takeSubject);
    QList<PickerOption>& lines = options.existing;
    addDenials(lines, takeTest);
    // They go ahead of the sums of the same columns, which are less often tested.
    const QList<ExpressionTemplate> searches = columnSearchesIn(design(), m_scope);
    for (const ExpressionTemplate& search : std::views::reverse(searches))
        lines.insert(std::ranges::find(std::as_const(lines), search.group, &PickerOption::group),
                     option(search, takeTest));

    const auto written = [self = *this](const QString& words) {
        return isWrittenComparison(namesAt(self.design(), self.m_scope), words);
    };
    options.creators << Creator{Tr::tr("The test"),
                                [takeTest](const QString& words) { takeTest({words, {}, yesOrNo}); }, written,
                                written, false};
    if (!mayAskAt(design(), m_scope))
        return options;
    const auto isChance = [](const QString& words) { return !percentageIn(words).isEmpty(); };
    const auto takeChance = [takeTest](const QString& words) {
        takeTest({conditionOf({{{{}, Clause::Test::Chance, percentageIn(words)}}}).text, {}, yesOrNo});
    };
    options.creators.prepend({Tr::tr("A chance of"), takeChance, isChance, isChance, false});
    return options;
}

void ValuePicker::addDenials(QList<PickerOption>& lines, const Taker& take) const
{
    const Wording words = wordingAt(design(), m_scope);
    for (const Suggestion& offer : suggestionsIn(design(), m_scope)) {
        if (offer.type != yesOrNo || isSearchOfRecords(words.scope(), offer.source))
            continue;
        const auto line = std::ranges::find(lines, offer.source, &PickerOption::detail);
        if (line == lines.end())
            continue;
        line->synonyms << words.condition({offer.source});
        const Expression denied = conditionOf({{{offer.source, Clause::Test::Fails, {}}}});
        PickerOption denial = option(words, {denied.text, offer.group, yesOrNo}, take);
        denial.synonyms << words.condition(denied);
        if (!offer.source.contains(u'('))
            denial.synonyms << Tr::tr("not %1", "a search for the opposite of a test").arg(line->title);
        denial.broader = QStringList{line->title} + line->synonyms;
        lines.insert(line + 1, denial);
    }
}

} // namespace clockmaker
