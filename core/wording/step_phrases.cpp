#include "core/wording/step_phrases.h"

#include "core/base/tr.h"
#include "core/expression/functions.h"
#include "core/expression/name_scope.h"
#include "core/expression/text_template.h"
#include "core/model/design_strings.h"
#include "core/wording/repetition.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

using Role = StepPhrase::Role;

void addPhrase(Phrases& phrases, Role role, const QString& words)
{
    if (!words.isEmpty())
        phrases << StepPhrase{role, words};
}

void addProviso(Phrases& phrases, const Expression& when)
{
    if (!when.isEmpty())
        phrases << StepPhrase{.role = Role::Proviso, .when = when};
}

void addPhrases(Phrases& phrases, Role role, const QStringList& sentences)
{
    for (const QString& sentence : sentences)
        addPhrase(phrases, role, sentence);
}

Phrases jumpPhrases(const QList<JumpDescription>& jumps, bool opensSentence = false)
{
    Phrases phrases;
    for (const JumpDescription& jump : jumps) {
        const bool isFirst = phrases.isEmpty();
        const QString condition = jump.condition.isEmpty() ? QString() : QString(jump.condition + u',');
        //: Between jumps that are both taken. %1 is a condition: "go to 18 and, on a D6 of 1–2, go to 15".
        const QString also = condition.isEmpty() ? Tr::tr("and") : Tr::tr("and, %1,").arg(jump.condition);
        const QString joint = isFirst ? condition : also;
        addProviso(phrases, jump.when);
        addPhrase(phrases, Role::Joint, isFirst && opensSentence ? capitalised(joint) : joint);
        phrases << StepPhrase{.role = Role::Jump, .words = Tr::tr("go to %1").arg(jump.label), .jump = jump};
    }
    return phrases;
}

/// The exit, and where the row leads if its percentage fails.
Phrases onwardPhrases(const RowDescription& row)
{
    Phrases phrases = exitPhrases(row.exit, capitalised(row.chance));
    if (row.otherwise.isEmpty())
        return phrases;
    if (row.chance.isEmpty()) {
        if (!phrases.isEmpty())
            phrases.last().mark = u'.';
        return phrases + elsePhrases(row);
    }
    phrases.last().mark = u',';
    //: "80% of the time go to 4, and otherwise go to 3"
    addPhrase(phrases, Role::Joint, Tr::tr("and otherwise"));
    return phrases + jumpPhrases(row.otherwise);
}

/// What follows the row's label and test.
Phrases resultPhrases(const RowDescription& row, const PhraseOptions& options)
{
    Phrases phrases;
    QString text = row.effects.isEmpty() ? withoutClosingJump(row.text.words, row.exit) : row.text.words;
    // The label stands out only as a heading: whole, and with more to follow.
    if (const qsizetype length = lengthOfLabelIn(text, row.label);
        length < text.size() && !row.label.endsWith(u'…')) {
        addPhrase(phrases, Role::Heading, text.first(length));
        text = text.mid(length).trimmed();
    }
    addPhrase(phrases, Role::Rule, asSentence(row.giving));
    addPhrase(phrases, Role::Text, text);
    addPhrases(phrases, Role::Aside, row.text.namedRolls);
    phrases += effectPhrases(row.effects, options);

    const bool hasWords = !row.label.isEmpty() || !row.text.words.isEmpty();
    QStringList outcomes;
    for (const OutcomeDescription& outcome : row.outcomes) {
        if (!hasWords || (options.testedOutcomes.contains(outcome.tag) && !outcome.isLabel))
            outcomes << outcome.words;
    }
    if (!outcomes.isEmpty())
        addPhrase(phrases, Role::Aside, Tr::tr("Outcome: %1.").arg(outcomes.join(", ")));
    if (options.notes)
        addPhrase(phrases, Role::Aside, row.note);
    if (options.notes && row.needsConfirming)
        addPhrase(phrases, Role::Aside, Tr::tr("In Play, this choice has to be confirmed."));
    if (row.readsOn)
        addPhrase(phrases, Role::ReadOn, Tr::tr("Read on."));
    if (row.rollsAgain && !(row.label + row.text.words).contains(Tr::tr("Roll again"), Qt::CaseInsensitive))
        addPhrase(phrases, Role::ReadOn, asSentence(Tr::tr("Roll again")));
    return phrases + onwardPhrases(row);
}

} // namespace

QSet<QString> outcomesTested(const Design& design, const QSet<FlowId>& flows)
{
    QSet<QString> tags;
    // A quoted text counts wherever it stands, since it may be compared with an outcome later.
    const auto collect = [&tags](const Syntax& node) {
        const Function* called = node.refers.function;
        if (node.kind == Syntax::Kind::Quoted)
            tags << node.name;
        else if (called && called->operand(0) == Function::Operand::Outcome)
            tags << node.operands.front().name;
        return false;
    };
    NameScope names(design);
    QHash<FlowId, const Flow*> flowsById;
    for (const Flow& flow : design.flows)
        flowsById.insert(flow.id, &flow);
    FlowId current;
    const auto read = [&](const QString& source) {
        if (const Resolved tree = names.resolve(source))
            anyPart(*tree, collect);
    };
    forEachString(design, [&](const QString& text, const StringSite& where) {
        if (text.isEmpty() || (where.place.flow && !flows.contains(where.place.flow)) ||
            where.key == u"expect" || where.isOnPaper)
            return;
        if (std::exchange(current, where.place.flow) != where.place.flow)
            names = names.inFlow(flowsById.value(current));
        if (where.kind == StringSite::Kind::Expression)
            read(text);
        for (const TextPiece& piece :
             where.kind == StringSite::Kind::Text ? splitText({text}) : QList<TextPiece>()) {
            if (piece.kind == TextPiece::Kind::Value)
                read(piece.text);
        }
    });
    return tags;
}

Phrases openingPhrases(const StepDescription& step, const PhraseOptions& options)
{
    Phrases phrases;
    if (step.isSecret)
        addPhrase(phrases, Role::Secret, Tr::tr("secret"));
    const TextDescription text = options.summarises ? TextDescription{step.summary} : step.text;
    addPhrase(phrases, Role::Text, text.words);
    addPhrases(phrases, Role::Aside, text.namedRolls);
    phrases += effectPhrases(step.effects, options);
    if (options.notes)
        addPhrase(phrases, Role::Aside, step.note);

    const RowDescription* row = step.onlyRow();
    if (row && row->text.words.isEmpty() && row->label.isEmpty() && row->effects.isEmpty() &&
        phrases.size() == 1)
        phrases.first().words = withoutClosingJump(phrases.first().words, row->exit);
    return phrases;
}

QList<Phrases> rulePhrases(const RuleDescription& rule)
{
    Phrases lead;
    if (!rule.body.isEmpty()) {
        addPhrase(lead, Role::Joint, rule.bodyOpening);
        lead += jumpPhrases(rule.body);
        lead.last().mark = u'.';
    } else if (!rule.instruction.isEmpty()) {
        lead << StepPhrase{.role = rule.selection == RuleDescription::Selection::ByFaces ? Role::Heading
                                                                                         : Role::Rule,
                           .words = rule.instruction,
                           .flow = rule.flow};
    }
    addPhrase(lead, Role::Rule, rule.grid.instruction);
    addPhrases(lead, Role::Rule, rule.details);
    QList<Phrases> paragraphs{lead};
    for (const RuleItem& item : rule.items) {
        Phrases& phrases = paragraphs.emplaceBack();
        addPhrase(phrases, Role::Marker, item.marker);
        addPhrase(phrases, Role::Heading, item.label);
        addPhrase(phrases, item.label.isEmpty() ? Role::Rule : Role::Aside, item.words);
        addProviso(phrases, item.when);
    }
    return paragraphs;
}

Phrases rowPhrases(const RowDescription& row, const PhraseOptions& options, const QString& chance)
{
    const Phrases result = resultPhrases(row, options);
    Phrases label;
    if (!row.label.isEmpty() && lengthOfLabelIn(row.text.words, row.label) == 0) {
        const bool needsStop = (!result.isEmpty() || !row.opening.isEmpty()) && chance.isEmpty() &&
                               row.label.back().isLetterOrNumber();
        addPhrase(label, Role::Heading, needsStop ? row.label + u'.' : row.label);
    }
    addPhrase(label, Role::Aside, chance);
    Phrases test;
    if (!row.opening.isEmpty()) {
        //: Opens a line of a rule. %1 is its condition: "If the man is wounded:".
        const QString opening = Tr::tr("%1:", "a condition").arg(capitalised(row.opening));
        const bool isLast = result.isEmpty() && (label.isEmpty() || !options.testComesFirst);
        addPhrase(test, Role::Aside, isLast ? asSentence(row.opening) : opening);
    }
    return (options.testComesFirst ? test + label : label + test) + result;
}

Phrases effectPhrases(const QList<EffectDescription>& effects, const PhraseOptions& options)
{
    Phrases phrases;
    for (const EffectDescription& effect : effects) {
        if (options.summarises && !effect.isCall)
            continue;
        addProviso(phrases, effect.when);
        phrases << StepPhrase{.role = effect.isCall ? Role::Call : Role::Rule,
                              .words = asSentence(effect.words),
                              .flow = effect.flow};
    }
    return phrases;
}

Phrases exitPhrases(const ExitDescription& exit, const QString& opening)
{
    Phrases onward = jumpPhrases(exit.jumps, opening.isEmpty() && exit.waits.isEmpty());
    if (exit.end && std::ranges::none_of(exit.jumps, &QString::isEmpty, &JumpDescription::condition)) {
        addPhrase(onward, Role::Joint, exit.jumps.isEmpty() ? QString() : Tr::tr("or else"));
        onward << StepPhrase{.role = Role::End,
                             .words = exit.endsPass ? exit.ending : Tr::tr("end"),
                             .jump = {.to = {exit.each}, .label = exit.briefEnding}};
    }
    Phrases phrases;
    addPhrase(phrases, Role::Joint, opening);
    for (const WaitDescription& wait : exit.waits) {
        const Phrases then = wait.jumps.isEmpty() ? onward : jumpPhrases(wait.jumps);
        const QString words = then.isEmpty() ? wait.words : Tr::tr("%1, then").arg(wait.words);
        if (&wait != &exit.waits.first())
            addPhrase(phrases, Role::Joint, Tr::tr("or, if sooner,"));
        addPhrase(phrases, Role::Wait, phrases.isEmpty() ? capitalised(words) : words);
        phrases += then;
    }
    return exit.waits.isEmpty() ? phrases + onward : phrases;
}

Phrases elsePhrases(const RowDescription& row)
{
    Phrases phrases;
    //: Follows a line that is obeyed only some of the time: "If that chance fails, go to 3".
    addPhrase(phrases, Role::Joint, row.otherwise.isEmpty() ? QString() : Tr::tr("If that chance fails,"));
    return phrases + jumpPhrases(row.otherwise);
}

Phrases noRowPhrases(const StepDescription& step)
{
    const ExitDescription exit = step.sharedExit.completed();
    if (!step.mayTakeNoRow || exit.isEmpty())
        return {};
    return exitPhrases(exit, Tr::tr("If no line applies,"));
}

QString plainText(const Phrases& phrases)
{
    QStringList sentences;
    QStringList exit;
    const auto closeExit = [&] {
        if (exit.isEmpty())
            return;
        const bool continues = !sentences.isEmpty() && sentences.last().endsWith(u',');
        const QString words = std::exchange(exit, {}).join(u' ');
        sentences << (continues && !words.endsWith(u'.') ? QString(words + u'.') : asSentence(words));
    };
    for (const StepPhrase& phrase : phrases) {
        if (phrase.words.isEmpty())
            continue;
        if (phrase.isOfExit()) {
            exit << phrase.words + phrase.mark;
            continue;
        }
        closeExit();
        const bool needsStop =
            phrase.role == Role::Text && &phrase != &phrases.last() && phrase.words.back().isLetterOrNumber();
        if (phrase.role == Role::Secret)
            sentences << asSentence(phrase.words);
        else
            sentences << (needsStop ? phrase.words + u'.' : phrase.words);
    }
    closeExit();
    return sentences.join(u' ');
}

} // namespace clockmaker
