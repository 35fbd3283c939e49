#include "core/game/script/dice/dice_uses.h"

#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/expression/functions.h"
#include "core/expression/text_template.h"
#include "core/game/script/dice/purposes.h"
#include "core/game/script/search_words.h"
#include "core/model/lookup.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

#include <QScopedValueRollback>

namespace clockmaker::game {
namespace {

WrittenPurpose forNoun(const QString& noun)
{
    return phrasePurpose(Tr::tr("for %1", "what dice decide").arg(noun));
}

/// "warriors" for " warriors appear." Empty unless the first word is a plural.
QString countedIn(const QString& following)
{
    if (!following.startsWith(u' '))
        return {};
    const auto end = std::find_if_not(following.begin() + 1, following.end(),
                                      [](QChar letter) { return letter.isLetter(); });
    const QString word = QStringView(following.begin() + 1, end).toString();
    return word.isEmpty() ? QString() : grammar().counted(word);
}

/// For dice that say how often a loop goes round. Its title may name the passes: "Waves", or "Each shell".
WrittenPurpose passesPurpose(const QString& title)
{
    const QString one = passNamedBy(title);
    const QString many = one.isEmpty() ? grammar().counted(grammar().midSentence(title))
                                       : grammar().plural(grammar().midSentence(one));
    if (!many.isEmpty() && many.front().isLetter() && many.count(u' ') < 2)
        return forNoun(nounOfValue(many, true));
    //: Follows the name of some dice, under the title of a loop.
    return phrasePurpose(Tr::tr("for how many times"));
}

class UseCollector {
public:
    explicit UseCollector(Wording words) : m_words(std::move(words)) {}

    std::vector<DiceUse> take() { return std::move(m_uses); }

    void phase(const Phase& phase)
    {
        m_heading = resultPurpose(phase.title);
        add(phase.when);
        text(phase.text);
    }

    void step(const Step& step)
    {
        m_heading = resultPurpose(step.title);
        m_words = m_words.inStep(step.id).beforeRows();
        text(step.text);
        effects(step.effects);
        std::visit(Overloaded{[&](const RollRule& rule) { roll(step, rule); },
                              [&](const EachRule& rule) { each(step, rule); },
                              [&](const PickRule& rule) { search(rule.among); }, [](const auto&) {}},
                   step.rule);
        m_words = m_words.inRowsOf(step);
        exit(step.exit);
    }

    void row(const Step& step, const Row& row)
    {
        m_words = m_words.inRowsOf(step);
        m_heading = row.label.isEmpty() ? resultPurpose(step.title)
                                        : WrittenPurpose{DicePurpose::Kind::Result, {row.label}};
        const auto obeying = [&] { return rowPurpose(m_words, step, row); };
        add(row.when, obeying);
        if (!row.percent.isEmpty() && step.uses(RowField::Percent))
            add({"chance(" + row.percent.text + u')'}, obeying);
        jumps(elseJumps(step, row));
        if (!step.gives.isEmpty())
            setting(step.gives.text, row.value);
        text(row.text);
        effects(row.effects);
        if (!row.exit.isEmpty())
            exit(effectiveExit(step, row));
    }

private:
    /// Null if the expression throws nothing, and `purpose` is then not called.
    DiceUse* add(const Expression& expression, const std::function<WrittenPurpose()>& purpose = {})
    {
        if (expression.isEmpty())
            return nullptr;
        const Resolved tree = m_words.scope().resolve(expression.text);
        const auto isChance = [](const Syntax& part) { return hasIdiom(part, Function::Idiom::Chance); };
        if (!tree || !(mayRollDice(*tree) || anyPart(*tree, isChance)))
            return nullptr;
        m_uses.push_back({.words = m_words,
                          .source = expression.text,
                          .tree = *tree,
                          .purpose = purpose ? purpose() : m_heading,
                          .isPerRecord = m_isPerRecord});
        return &m_uses.back();
    }

    void setting(const QString& target, const Expression& value)
    {
        if (DiceUse* use = add(value, [&] { return settingPurpose(m_words, target); }))
            use->owner = ownerOfTarget(m_words, target);
    }

    void text(const Text& text)
    {
        const QList<TextPiece> pieces = splitText(text);
        qsizetype values = 0;
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            const TextPiece& piece = pieces[index];
            if (piece.kind != TextPiece::Kind::Value)
                continue;
            DiceUse* use = add({piece.text}, [&] {
                if (!piece.name.isEmpty())
                    return settingPurpose(m_words, piece.name);
                const QString counted = countedIn(pieces.value(index + 1).text);
                return counted.isEmpty() ? m_heading : forNoun(nounOfValue(counted, true));
            });
            if (use) {
                use->text = text;
                use->textValue = values;
            }
            ++values;
        }
    }

    void arguments(const QList<Argument>& given, const QList<Variable>& declared)
    {
        for (const Argument& argument : given) {
            add(argument.value, [&] {
                const Variable* variable = findByName(declared, argument.name.text);
                const QString words = variable ? wordsFor(*variable) : spokenName(argument.name.text);
                if (variable && variable->type.kind == ValueType::Kind::YesNo)
                    return resultPurpose(capitalised(words));
                return forNoun(
                    nounOfValue(words, variable && variable->type.kind == ValueType::Kind::Number));
            });
        }
    }

    void run(const RunFlow& run)
    {
        const Flow* flow = m_words.flowNamed(run.flow);
        add(run.subject, [&] { return resultPurpose(m_words.flowTitle(run.flow)); });
        arguments(run.arguments, flow ? flow->parameters : QList<Variable>());
    }

    void addition(const AddAmount& addition)
    {
        DiceUse* use = add(addition.amount, [&] {
            const Resolved amount = m_words.resolve(addition.amount.text);
            //: Follows the name of some dice: "D6 to take from the morale".
            const QString taken = Tr::tr("to take from %1");
            //: Follows the name of some dice: "D6 to add to the morale".
            return phrasePurpose((amount && negatedPart(*amount) ? taken : Tr::tr("to add to %1"))
                                     .arg(nounOfTarget(m_words, addition.target.text)));
        });
        if (use)
            use->owner = ownerOfTarget(m_words, addition.target.text);
    }

    void operation(const Effect::Operation& operation)
    {
        std::visit(Overloaded{[&](const clockmaker::SetValue& set) { setting(set.target.text, set.value); },
                              [&](const AddAmount& amount) { addition(amount); },
                              [&](const RunFlow& call) { run(call); },
                              [&](const clockmaker::AddRecord& record) {
                                  const Sheet* sheet = findByName(m_words.design().sheets, record.sheet.text);
                                  arguments(record.values, sheet ? sheet->columns : QList<Variable>());
                              },
                              [&](const clockmaker::MoveRecord& move) {
                                  //: Follows the name of some dice, which say where a record goes on its
                                  //: track.
                                  const QString place = Tr::tr("for the place on the track");
                                  if (DiceUse* use = add(move.place, [&] { return phrasePurpose(place); }))
                                      use->owner = move.record.text;
                              },
                              [](const auto&) {}},
                   operation);
    }

    void effects(const QList<Effect>& effects)
    {
        for (const Effect& effect : effects) {
            const auto doing = [&] { return effectPurpose(m_words.inEffect(effect), effect); };
            add(effect.when, doing);
            const QScopedValueRollback inEffect(m_words, m_words.inEffect(effect));
            const QScopedValueRollback perRecord(m_isPerRecord, !effect.each.isEmpty());
            add(effect.filter, [&] { return effectPurpose(m_words, effect); });
            add(effect.times, [&] {
                const WrittenPurpose done = effectPurpose(m_words, effect);
                //: Follows the name of some dice. %1 is the title of a flow.
                const QString runs = Tr::tr("for how many times to play “%1”");
                //: Follows the name of some dice: "D6 for how many times to add 1 to the hits".
                const QString pattern =
                    done.kind == DicePurpose::Kind::Result ? runs : Tr::tr("for how many times to %1");
                return WrittenPurpose{DicePurpose::Kind::Phrase, {pattern.arg(done.words.text)}};
            });
            operation(effect.operation);
        }
    }

    void modifiers(const QList<Modifier>& modifiers)
    {
        for (const Modifier& modifier : modifiers) {
            //: Follows the name of some dice.
            const WrittenPurpose unnamed = phrasePurpose(Tr::tr("to modify the roll"));
            add(modifier.when, [&] {
                return modifier.label.isEmpty() ? actionPurpose(Tr::tr("modify the roll"))
                                                : resultPurpose(modifier.label);
            });
            add(modifier.amount, [&] {
                return modifier.label.isEmpty()
                           ? unnamed
                           : phrasePurpose(Tr::tr("for the modifier “%1”").arg(modifier.label));
            });
        }
    }

    void roll(const Step& step, const RollRule& rule)
    {
        //: Follows the name of some dice, which pick the column of a table.
        add(rule.column, [] { return phrasePurpose(Tr::tr("for the column of the table")); });
        const auto own = [&] {
            const QString receiver = step.gives.isEmpty() ? rule.as.text : step.gives.text;
            return step.title.isEmpty() && !receiver.isEmpty() ? forNoun(nounOfTarget(m_words, receiver))
                                                               : WrittenPurpose{};
        };
        // Every column of a grid compiles these again, in the same order.
        add(rule.dice, own);
        modifiers(rule.modifiers);
        if (rule.against) {
            add(rule.against->dice, own);
            modifiers(rule.against->modifiers);
        }
    }

    void search(const RecordSearch& among)
    {
        const QScopedValueRollback inSearch(m_words, m_words.searching(among));
        const QScopedValueRollback perRecord(m_isPerRecord, true);
        //: What is done with a record if its dice succeed: "D6: on 1–2, include this one".
        add(among.filter, [] { return actionPurpose(Tr::tr("include this one")); });
        for (const Priority& priority : among.priorities) {
            add(priority.value, [&priority] {
                if (!priority.label.isEmpty())
                    return resultPurpose(priority.label);
                if (priority.kind == Priority::Kind::Prefer)
                    return actionPurpose(Tr::tr("prefer this one"));
                //: These follow the name of the dice by which each record is ranked.
                return phrasePurpose(priority.kind == Priority::Kind::Most
                                         ? Tr::tr("to see which rolls highest")
                                         : Tr::tr("to see which rolls lowest"));
            });
        }
    }

    void each(const Step& step, const EachRule& rule)
    {
        if (rule.among.sheet.isEmpty()) {
            add(rule.times, [&] { return passesPurpose(step.title); });
        } else {
            add(rule.upTo,
                [&] { return forNoun(nounOfValue(m_words.nounsOf(rule.among.sheet).many, true)); });
            search(rule.among);
        }
        if (rule.body.isEmpty())
            run(rule.run);
        jumps(rule.body);
    }

    void jumps(const QList<Jump>& jumps)
    {
        for (const Jump& jump : jumps)
            add(jump.when, [&] { return jumpPurpose(m_words, jump); });
    }

    void exit(const Exit& exit)
    {
        for (const Wait& wait : exit.waits) {
            add(wait.turns, [&] {
                //: Follows the name of some dice. %1 is the design's word for turns: "moves".
                const QString pattern = Tr::tr("for how many %1 to wait");
                return phrasePurpose(pattern.arg(turnsWord(m_words.design(), wait.clock)));
            });
        }
        jumps(allJumps(exit));
    }

    Wording m_words;
    WrittenPurpose m_heading; ///< For dice of which nothing better can be said.
    bool m_isPerRecord = false;
    std::vector<DiceUse> m_uses;
};

} // namespace

std::vector<DiceUse> diceUsesAt(const Wording& words, const Place& place)
{
    UseCollector collector(words);
    if (const Step* step = findStep(words.design(), place.flow, place.step)) {
        if (const Row* row = findById(step->rows, place.row))
            collector.row(*step, *row);
        else
            collector.step(*step);
    } else if (const Clock* clock = findById(words.design().clocks, place.item)) {
        for (const Phase& phase : clock->phases)
            collector.phase(phase);
    }
    return collector.take();
}

} // namespace clockmaker::game
