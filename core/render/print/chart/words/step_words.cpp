#include "core/render/print/chart/words/step_words.h"

#include "core/base/tr.h"
#include "core/expression/design_names.h"
#include "core/expression/spelling.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"
#include "core/render/print/chart/words/brief_condition.h"
#include "core/render/print/chart/words/brief_effects.h"
#include "core/render/print/chart/words/brief_text.h"
#include "core/render/print/chart/words/constant_folding.h"
#include "core/render/print/chart/words/row_results.h"
#include "core/render/print/chart/words/rule_words.h"
#include "core/steps/step_kind.h"
#include "core/wording/grammar.h"
#include "core/wording/repetition.h"
#include "core/wording/titles.h"

namespace clockmaker::print {
namespace {

/// The words in which a call that `step` makes is read.
Wording wordsOfCall(const Wording& words, const Step& step, const RunFlow& call)
{
    const auto makesCall = [&call](const Effect& effect) {
        const auto* run = std::get_if<RunFlow>(&effect.operation);
        return run && *run == call;
    };
    if (const auto found = std::ranges::find_if(step.effects, makesCall); found != step.effects.end())
        return words.inStep(step.id).inEffect(*found);
    for (const Row& row : step.rows) {
        if (const auto found = std::ranges::find_if(row.effects, makesCall); found != row.effects.end())
            return words.inRowsOf(step).inEffect(*found);
    }
    const auto* each = std::get_if<EachRule>(&step.rule);
    return each && !each->among.sheet.isEmpty() ? words.inStep(step.id).searching(each->among)
                                                : words.inRowsOf(step);
}

std::optional<Syntax> defaultOf(const Wording& words, const Variable& parameter)
{
    const Type type = resolvedType(words.design(), parameter.type);
    const QString& written = parameter.value.text;
    if (canBeHidden(parameter))
        return {};
    if (type == numberType)
        return numberNode(written.toLongLong());
    if (type == yesNoType && written.isEmpty())
        return yesNoNode(false);
    const Resolved value = words.scope().resolve(type == yesNoType ? written : quotedIfNeeded(written), type);
    return value && !written.isEmpty() && isConstant(*value) ? std::optional(*value) : std::nullopt;
}

QHash<QString, Syntax> valuesPassed(const Wording& words, const RunFlow& call, const Flow& callee)
{
    QHash<QString, Syntax> passed;
    for (const Variable& parameter : callee.parameters) {
        const auto given = std::ranges::find(call.arguments, Name{parameter.name}, &Argument::name);
        if (given == call.arguments.end()) {
            if (const std::optional<Syntax> value = defaultOf(words, parameter))
                passed.insert(parameter.name, *value);
        } else if (const Resolved value = words.resolve(given->value.text)) {
            passed.insert(parameter.name, *value);
        }
    }
    if (const Resolved subject = words.resolve(call.subject.text); subject && !callee.subject.sheet.isEmpty())
        passed.insert(recordName(callee.subject.as), *subject);
    return passed;
}

/// The sentences of a step's text that its title, its dice and its rule do not make needless.
QStringList openingOf(const KnownValues& known, const Step& step, const RuleWords& rule)
{
    const Wording words = known.words().inStep(step.id);
    QStringList sentences = briefSentences(words, step.text);
    if (!sentences.isEmpty() && step.rows.size() == 1 && step.kind() == kindOf<SayRule>) {
        const Flow& flow = words.scope().flowNames()->flow();
        sentences.last() = withoutClosingJump(
            sentences.last(), known.printedDesign().description(flow, step).rows.first().exit);
    }
    const bool promptsItself = step.kind() == kindOf<RollRule> || step.kind() == kindOf<DrawRule> ||
                               step.kind() == kindOf<ChooseRule>;
    QString kind = step.kind() == kindOf<PickRule> ? kindInfo(step.kind()).title : QString();
    if (step.kind() == kindOf<RollRule>) {
        //: The verbs that call for dice. Any number, with spaces between.
        kind = Tr::tr("roll throw") + u' ' + rule.badge;
    }
    const Gist told(withoutStyle(rule.title) + u' ' + (rule.title.isEmpty() ? step.title : QString()) + u' ' +
                    rule.sentences.join(u' ') + u' ' + kind);
    sentences.removeIf([&](const QString& sentence) {
        const Gist gist(sentence);
        return sentence.isEmpty() || (!gist.isEmpty() && gist.isWithin(told)) ||
               onlyLeadsOn(words, sentence, step.exit) ||
               (promptsItself && !step.title.isEmpty() && !gist.hasNumber() && grammar().isPrompt(sentence));
    });
    return sentences;
}

/// Whether all that a step with no title says is a short question, which can then be its title.
bool isTitleInText(const Step& step, const QStringList& opening)
{
    return step.title.isEmpty() && !step.paper->title && !step.paper->lead && step.rows.size() > 1 &&
           opening.size() == 1 && opening.first().endsWith(u'?') &&
           wordCount(opening.first()) <= longestCondition;
}

StyledText leadOf(const Step& step, QStringList sentences, const QString& subject)
{
    if (step.kind() == kindOf<SayRule> && step.paper->result)
        sentences.clear();
    if (!subject.isEmpty()) {
        //: What all the lines below test: "Temper of the general:".
        sentences << Tr::tr("%1:").arg(subject);
    }
    const QString words = runTogether(sentences);
    if (!step.secret)
        return inPlain(words);
    //: Marks a step whose result is kept from the player.
    const QString secret = Tr::tr("In secret");
    return words.isEmpty() ? inBold(secret) : inBold(asSentence(secret)) + inPlain(u' ' + words);
}

/// "size: 3", "the other as the enemy". Empty if what is passed is called what its receiver is.
QString argumentWords(const Wording& words, const Argument& argument, const Flow& callee)
{
    const Variable* parameter = findByName(callee.parameters, argument.name.text);
    const QString name = parameter ? clockmaker::wordsFor(*parameter) : spokenName(argument.name.text);
    const QString given = words.value(argument.value);
    if (Gist(given).isWithin(Gist(name)) && Gist(name).isWithin(Gist(given)))
        return {};
    if (words.isFigures(argument.value) || (parameter && parameter->type.kind == ValueType::Kind::YesNo))
        return Tr::tr("%1: %2").arg(name, given);
    return Tr::tr("%1 as %2").arg(given, grammar().definite(name));
}

QString titleOfStep(const Step& step, const QList<RowTest>& tests)
{
    if (!step.title.isEmpty() || step.kind() == kindOf<SayRule>)
        return step.title;
    if (step.kind() != kindOf<CheckRule>)
        return kindInfo(step.kind()).title;
    return tests.size() > 2 ? Tr::tr("Do the first that applies") : QString();
}

bool runsAFlow(const Wording& words, const QList<Effect>& effects)
{
    return std::ranges::any_of(effects, [&words](const Effect& effect) {
        return footprintOf(effect).runs && BriefCondition(words, effect.when).truth() != false;
    });
}

/// Whether it matters which row is taken only for what the row changes.
bool rowsLeadOnAlike(const Wording& words, const Step& step, const QList<RowTest>& tests)
{
    const bool alwaysTakesOne =
        !kindInfo(step.kind()).testsRows() || std::ranges::any_of(tests, &RowTest::isCertain);
    const Exit usual =
        alwaysTakesOne && !tests.isEmpty() ? effectiveExit(step, *tests.first().row) : step.exit;
    return std::ranges::all_of(tests, [&](const RowTest& test) {
        return effectiveExit(step, *test.row) == usual &&
               (test.chance.isEmpty() || test.row->otherwise.isEmpty()) &&
               !runsAFlow(words, test.row->effects);
    });
}

} // namespace

struct ChartWording::Context {
    Context(const PrintedDesign& printedDesign, const Flow& of, const QHash<QString, Syntax>& passed)
        : flow(of), known(printedDesign, of, passed)
    {}

    const Flow& flow;
    KnownValues known;
};

ChartWording::ChartWording(const PrintedDesign& printedDesign, const Flow& flow)
    : m_context(std::make_shared<Context>(printedDesign, flow, QHash<QString, Syntax>()))
{}

ChartWording ChartWording::calledBy(const Step& step, const RunFlow& call, const Flow& callee) const
{
    const KnownValues& known = m_context->known;
    return ChartWording(std::make_shared<Context>(
        known.printedDesign(), callee, valuesPassed(wordsOfCall(known.words(), step, call), call, callee)));
}

const Flow& ChartWording::flow() const
{
    return m_context->flow;
}

StepWords ChartWording::wordsOf(const Step& step) const
{
    using enum Paper::Slot;
    const KnownValues& known = m_context->known;
    const PrintSettings& settings = known.printedDesign().settings();
    const Wording words = known.words().inStep(step.id);
    const PaperOwner owner{{flow().id, step.id}};
    const Paper& paper = *step.paper;
    const bool summarised = step.bookkeeping && !step.summary.isEmpty() && !settings.bookkeeping;

    RuleWords rule = ruleWordsOf(known, step);
    QList<RowTest> tests = rowTestsOf(known, step);
    StyledText title = rule.title.isEmpty() ? inPlain(titleOfStep(step, tests)) : rule.title;
    const QString titleNote =
        rule.title.isEmpty() ? QString() : asFootnote(std::exchange(rule.explanations, {}));
    const auto isWordless = [](const RowTest& test) {
        return test.row->text.isEmpty() && *test.row->paper == Paper();
    };
    if (summarised && !kindInfo(step.kind()).hasOneRow && std::ranges::all_of(tests, isWordless) &&
        rowsLeadOnAlike(words, step, tests) &&
        (tests.isEmpty() || effectiveExit(step, *tests.first().row) == step.exit)) {
        tests.clear();
        rule = {.badge = rule.badge};
    }
    const QList<BriefEffect> effects =
        summarised ? QList<BriefEffect>() : briefEffects(known, words, step.effects);
    QStringList opening =
        summarised ? QStringList{step.summary} : withEffects(openingOf(known, step, rule), effects);
    if (isTitleInText(step, opening))
        title = inPlain(opening.takeFirst());

    StepWords said{.title = ownOr(words, paper, {owner, Title}, title, titleNote),
                   .badge = ownOr(words, paper, {owner, Dice}, inPlain(rule.badge)),
                   .lead = ownOr(words, paper, {owner, Lead},
                                 leadOf(step, opening + rule.sentences, subjectOfRows(known, step)),
                                 asFootnote(explanationsOf(effects) + rule.explanations)),
                   .items = rule.items,
                   .columns = rule.columns,
                   .next = ownOr(words, paper, {owner, Next}, {})};
    addRows(said, known, step, tests, summarised);
    ChartWords& marked = said.title.isEmpty() ? said.lead : said.title;
    addOwnFootnote(marked, words, paper, owner);
    if (settings.notes && !step.note.isEmpty())
        marked.footnote += inPlain((marked.footnote.isEmpty() ? "" : " ") + step.note);
    return said;
}

std::optional<bool> ChartWording::settled(const Step& step, const Expression& condition) const
{
    if (condition.isEmpty())
        return {};
    return BriefCondition(m_context->known.words().inRowsOf(step), condition).truth();
}

ChartWords ChartWording::conditionOf(const Step& step, const Jump& jump) const
{
    // The caller may hold a copy, so an equal jump serves unless the very one is found.
    int index = -1;
    int count = 0;
    forEachJump(step, [&](const Jump& each) {
        if (&each == &jump || (index < 0 && each == jump))
            index = count;
        ++count;
    });
    const auto* each = std::get_if<EachRule>(&step.rule);
    const bool beginsPass = each && !each->among.sheet.isEmpty() && index >= 0 && index < each->body.size();
    const Wording& ofFlow = m_context->known.words();
    const Wording words = beginsPass ? ofFlow.inStep(step.id).searching(each->among) : ofFlow.inRowsOf(step);
    const BriefCondition condition(words, jump.when);
    const PaperOwner owner{{flow().id, step.id}, PaperOwner::Inner::Jump, index};
    ChartWords said = ownOr(words, *jump.paper, {owner, Paper::Slot::When},
                            condition.styled(condition.proviso()), condition.explanation());
    addOwnFootnote(said, words, *jump.paper, owner);
    return said;
}

StyledText ChartWording::waitOf(const Step& step, const Wait& wait) const
{
    const Wording words = m_context->known.words().inRowsOf(step);
    if (const Event* event =
            wait.event.isEmpty() ? nullptr : findByName(words.design().events, wait.event.text)) {
        if (const std::optional<Text>& own = event->paper->title ? event->paper->title : event->paper->when)
            return paperText(words, *own);
    }
    return inPlain(capitalised(wait.event.isEmpty() ? words.shortWait(wait) : words.wait(wait)));
}

QString ChartWording::termsOf(const Step& step, const Effect& call, bool inPlace) const
{
    const auto* run = std::get_if<RunFlow>(&call.operation);
    const Wording& ofFlow = m_context->known.words();
    const Wording outside = step.effects.contains(call) ? ofFlow.inStep(step.id) : ofFlow.inRowsOf(step);
    QStringList terms = repetitionOf(outside, call);
    const Flow* callee = run ? outside.flowNamed(run->flow) : nullptr;
    if (callee) {
        const Wording words =
            step.kind() == kindOf<EachRule> ? wordsOfCall(ofFlow, step, *run) : outside.inEffect(call);
        const std::shared_ptr<const Context> inner =
            inPlace ? calledBy(step, *run, *callee).m_context : nullptr;
        const Resolved subject = words.resolve(run->subject.text);
        const bool isEvident =
            subject && subject->refers.kind == Reference::Kind::Local &&
            (call.each.isEmpty() ? words.isTopic(subject->refers.local.get())
                                 : words.value(run->subject) == words.soughtWords(call.each));
        if (subject && !isEvident) {
            //: The record that a flow is run for: "for the enemy".
            terms << Tr::tr("for %1", "a record").arg(words.value(run->subject));
        }
        for (const Argument& argument : run->arguments) {
            if (!inner || !inner->known.isReplaced(argument.name.text))
                terms << argumentWords(words, argument, *callee);
        }
        if (run->alongside) {
            //: A flow is started as a trail of its own.
            terms << Tr::tr("alongside");
        }
    }
    terms << BriefCondition(outside, call.when).proviso();
    terms.removeAll(QString());
    return terms.join(Tr::tr(", "));
}

QString ChartWording::footnoteOf(const Step& step, const Effect& call) const
{
    const Wording words = m_context->known.words().inRowsOf(step).inEffect(call);
    QStringList sentences = explanationsOf(words, call.when) + explanationsOf(words, call.times);
    if (const auto* run = std::get_if<RunFlow>(&call.operation)) {
        for (const Argument& argument : run->arguments)
            sentences += explanationsOf(words, argument.value);
    }
    return asFootnote(sentences);
}

bool ChartWording::isSilent(const Step& step) const
{
    const KnownValues& known = m_context->known;
    const Wording words = known.words().inStep(step.id);
    const Paper& paper = *step.paper;
    if (const auto* each = std::get_if<EachRule>(&step.rule)) {
        if (each->among.sheet.isEmpty() ||
            BriefCondition(words.searching(each->among), each->among.filter).truth() != false)
            return false;
    } else if (step.kind() != kindOf<CheckRule> && step.kind() != kindOf<SayRule>) {
        return false;
    }
    const auto hasWords = [](const std::optional<Text>& own) { return own && !own->isEmpty(); };
    if (hasWords(paper.title) || hasWords(paper.lead) || hasWords(paper.result) || !step.picture.isEmpty() ||
        runsAFlow(words, step.effects) || !briefSentences(words, step.text).isEmpty() ||
        !briefEffects(known, words, step.effects).isEmpty())
        return false;
    // With nothing else to it, its title or its summary is what it says.
    if (step.kind() == kindOf<SayRule> && step.effects.isEmpty() &&
        !(step.title.isEmpty() && step.summary.isEmpty()))
        return false;

    const QList<RowTest> tests = rowTestsOf(known, step);
    const Wording inRows = known.words().inRowsOf(step);
    const bool onlyGives = !step.gives.isEmpty() && known.isUnsaid(step.gives.text, words.scope());
    return rowsLeadOnAlike(inRows, step, tests) && std::ranges::all_of(tests, [&](const RowTest& test) {
               const Row& row = *test.row;
               const Exit exit = effectiveExit(step, row);
               const bool labelIsResult =
                   !test.label.isEmpty() && !onlyGives && (tests.size() > 1 || exit.jumps.isEmpty());
               return !labelIsResult && !hasWords(row.paper->result) && exit.waits.isEmpty() &&
                      (onlyGives || row.value.isEmpty()) && briefSentences(inRows, row.text).isEmpty() &&
                      briefEffects(known, inRows, row.effects).isEmpty();
           });
}

ChartWords wordsFor(const PrintedDesign& printedDesign, const Paper& paper, const PaperAddress& address,
                    StyledText generated)
{
    return ownOr(KnownValues(printedDesign).words(), paper, address, std::move(generated));
}

QString briefCondition(const PrintedDesign& printedDesign, const Expression& condition)
{
    const KnownValues known(printedDesign);
    return BriefCondition(known.words(), condition).statement();
}

QString briefText(const PrintedDesign& printedDesign, const Text& text)
{
    return filledText(KnownValues(printedDesign).words(), text);
}

} // namespace clockmaker::print
