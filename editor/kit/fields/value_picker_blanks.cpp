// The questions that follow an entry with blanks.

#include "core/base/tr.h"
#include "core/edits/operands.h"
#include "editor/kit/fields/value_picker.h"

namespace clockmaker {
namespace {

QString sourceOfTest(const Clause& clause)
{
    return conditionOf({{clause}}).text;
}

/// The clauses of `tests`, as one group if they are joined in the other way.
QList<Clause> clausesToJoin(const QString& tests, bool any)
{
    const Clauses clauses = clausesOf({tests}).value_or(Clauses{{Clause{.subject = tests}}});
    if (clauses.list.size() > 1 && clauses.any != any)
        return {Clause{.subject = conditionOf(clauses).text, .isGroup = true}};
    return clauses.list;
}

/// `tests` as a whole, and then `test` as a whole.
QString withFurtherTest(const QString& tests, const QString& test, bool any)
{
    return conditionOf({clausesToJoin(tests, any) + clausesToJoin(test, any), any}).text;
}

} // namespace

PickerOption ValuePicker::option(const ExpressionTemplate& open, const Taker& take) const
{
    return {.title = capitalised(open.listedTitle.isEmpty() ? open.openTitle() : open.listedTitle),
            .choose = [self = *this, open, take] { self.askFrom(open, 0, take); },
            .group = open.group,
            .synonyms = open.synonyms};
}

QList<PickerOption> ValuePicker::operandChanges(const Expression& whole, const Taker& take) const
{
    const QString mark = markOfBlank(0);
    QList<PickerOption> options;
    for (const GivenOperand& operand : operandsIn(design(), m_scope, whole)) {
        const QString source = QString(whole.text).replace(operand.span.start, operand.span.length, mark);
        //: %1 is a part of an expression, and %2 what takes its place.
        const QString title = Tr::tr("change %1 to %2").arg(wordsOf(operand.source), mark);
        const Blank blank{Blank::Kind::Value, Tr::tr("which value"), operand.type};
        options << option({source, title, Tr::tr("Change a part"), {}, {blank}}, take);
    }
    return options;
}

void ValuePicker::ask(const PickerOptions& options) const
{
    *m_sequel = [options] { return options; };
}

QString ValuePicker::wordsOf(const QString& source) const
{
    const Wording words = wordingAt(design(), m_scope);
    return source == recordName({}) ? words.value({source}) : words.expression({source});
}

ValuePicker ValuePicker::forPart(const QString& phrase, const QString& mark, const QString& prompt) const
{
    const QString whole = phrase.contains(mark) ? phrase : phrase + u' ' + mark;
    ValuePicker part = *this;
    part.m_before += whole.section(mark, 0, 0);
    part.m_after.prepend(whole.section(mark, 1));
    //: Marks the part of a phrase that is being asked for: "the distance from [which town?] to …".
    part.m_prompt = Tr::tr("[%1?]").arg(prompt);
    return part;
}

void ValuePicker::askFrom(const ExpressionTemplate& open, qsizetype index, const Taker& take) const
{
    if (index == open.blanks.size()) {
        const std::optional<ValueType> type =
            open.type ? open.type : typeOf(design(), m_scope, {open.source});
        take({open.source, open.group, type.value_or(ValueType{})});
        return;
    }
    QString phrase = open.title;
    for (qsizetype later = index + 1; later < open.blanks.size(); ++later)
        phrase.replace(markOfBlank(later), orBlank({}));
    const Blank& blank = open.blanks[index];
    ValuePicker part = forPart(phrase, markOfBlank(index), blank.prompt);
    part.m_scope.tried += blank.tried;
    ask(part.blankOptions(blank, [self = *this, part, open, index, take](const QString& source) {
        ExpressionTemplate filled = open;
        filled.fill(index, source, source.isEmpty() ? Tr::tr("no test is made") : part.wordsOf(source));
        self.askFrom(filled, index + 1, take);
    }));
}

PickerOptions ValuePicker::blankOptions(const Blank& blank, const SourceTaker& take) const
{
    const auto takeValue = [take](const Suggestion& picked) { take(picked.source); };
    switch (blank.kind) {
    case Blank::Kind::Value:
    case Blank::Kind::Term: return values(ValueUse::Role::Value, blank.type, takeValue);
    case Blank::Kind::Pending: return values(ValueUse::Role::Pending, blank.type, takeValue);
    case Blank::Kind::Test: return testOptions(take);
    case Blank::Kind::Filter:
    case Blank::Kind::Tests: break;
    }
    const auto goOn = [self = *this, take](const QString& test) { self.askForMoreTests(test, take); };
    if (blank.subject)
        return comparisonOptions(*blank.subject, goOn);
    PickerOptions options = testOptions(goOn);
    if (blank.kind == Blank::Kind::Filter)
        options.existing.prepend({Tr::tr("All of them"), [take] { take({}); }});
    return options;
}

/// What is tested. The comparison is asked for next.
PickerOptions ValuePicker::testOptions(const SourceTaker& take) const
{
    return tests(
        [self = *this, take](const Suggestion& subject) { self.ask(self.comparisonOptions(subject, take)); },
        [take](const Suggestion& test) { take(test.source); });
}

PickerOptions ValuePicker::comparisonOptions(const Suggestion& subject, const SourceTaker& take) const
{
    const QString mark = markOfBlank(0);
    const QString words = wordsOf(subject.source);
    const bool isYesNo = subject.type.kind == ValueType::Kind::YesNo;
    PickerOptions options =
        forPart(words, mark, isYesNo ? Tr::tr("yes or no") : Tr::tr("which test")).emptyList();
    if (isYesNo) {
        for (const Clause::Test test : {Clause::Test::Holds, Clause::Test::Fails})
            options.existing << PickerOption{testLabel(test),
                                             [=] { take(sourceOfTest({subject.source, test, {}})); }};
        return options;
    }
    for (const Clause::Test test : comparisonsFor(subject.type)) {
        const ValuePicker part = forPart(words + u' ' + testLabel(test), mark, Tr::tr("which value"));
        const auto compare = [=](const Suggestion& value) {
            take(sourceOfTest({subject.source, test, value.source}));
        };
        const auto askValue = [=] {
            PickerOptions list = part.values(ValueUse::Role::Value, subject.type, compare);
            list.existing = heldWordOptions(part.design(), part.m_scope, {subject.source},
                                            [compare](const QString& source) { compare({source}); }) +
                            list.existing;
            part.ask(list);
        };
        options.existing << PickerOption{testLabel(test), askValue};
    }
    return options;
}

void ValuePicker::askForMoreTests(const QString& tests, const SourceTaker& take) const
{
    const QString mark = markOfBlank(0);
    const QString words = wordsOf(tests);
    PickerOptions options = forPart(words, mark, Tr::tr("any other test")).emptyList();
    options.existing << PickerOption{Tr::tr("That is all"), [=] { take(tests); }};
    for (const bool any : {false, true}) {
        const ValuePicker part = forPart((any ? Tr::tr("%1 or %2") : Tr::tr("%1 and %2")).arg(words, mark),
                                         mark, Tr::tr("which test"));
        const auto join = [self = *this, tests, any, take](const QString& test) {
            self.askForMoreTests(withFurtherTest(tests, test, any), take);
        };
        options.existing << PickerOption{any ? Tr::tr("Or …") : Tr::tr("And …"),
                                         [part, join] { part.ask(part.testOptions(join)); }};
    }
    ask(options);
}

} // namespace clockmaker
