#include "editor/kit/game/card_text.h"

#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/game/play_scene.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

using PassageKind = game::Passage::Kind;

constexpr qsizetype mostResults = 24;

/// A step that only led somewhere else belongs to the "why".
bool isWorthShowing(const game::Passage& passage, bool isLast)
{
    if (passage.kind != PassageKind::Step)
        return !passage.text.isEmpty();
    const bool finds = kindInfo(passage.stepKind).discovery != Discovery::None;
    return !passage.instruction().isEmpty() || !passage.picture.isEmpty() || finds || isLast;
}

QString whoseIs(const PlayScene& scene, engine::TrailId trail, const QString& subject, FlowId flow)
{
    const FlowSymbol* symbol = findById(scene.position.symbols().flows, flow);
    const QString title = symbol ? symbol->title : QString();
    if (!subject.isEmpty())
        return title.isEmpty() ? subject : Tr::tr("%1 · %2").arg(subject, title);
    const QString name = scene.position.trailNames.value(trail);
    return name.isEmpty() ? title : Tr::tr("On the trail “%1”").arg(name);
}

void headWith(CardText& text, const PlayScene& scene, const game::Passage& passage)
{
    if (passage.kind != PassageKind::Step)
        return;
    text.label = markOf(passage).text;
    text.tone = toneOf(passage.stepKind);
    text.whose = whoseIs(scene, passage.trail, passage.subject, passage.place.flow);
    text.badge = kindInfo(passage.stepKind).title;
    text.badgeIcon = kindInfo(passage.stepKind).key;
}

/// A heading that the text begins with would be read twice, so the step's own title, if any, replaces it.
CardText::Result resultOf(const Design& design, const game::Passage& passage, const QString& whose)
{
    CardText::Result result{
        markOf(passage), passageHeading(design, passage), {}, passage.instruction(), passage.picture};
    const Step* step = findStep(design, passage.place.flow, passage.place.step);
    const QString title = step && passage.kind == PassageKind::Step ? step->title : passage.title;
    if (opensWith(result.instruction, result.headline)) {
        result.headline = opensWith(result.instruction, title) ? QString() : title;
        result.instruction = capitalised(result.instruction);
    }
    QStringList remarks{whose, passage.summary()};
    // Where a Pick says nothing else, the record that it found is the instruction.
    const auto found = std::ranges::find(passage.why, game::Reason::Kind::Found, &game::Reason::kind);
    if (kindInfo(passage.stepKind).discovery == Discovery::Instruction && result.instruction.isEmpty() &&
        found != passage.why.end()) {
        result.instruction = found->text;
        remarks.removeAll(found->text);
    }
    if (!passage.answered && !result.headline.isEmpty() && !result.headline.contains(title))
        remarks << title;
    result.remark = game::dotted(remarks);
    return result;
}

void addResults(CardText& text, const PlayScene& scene)
{
    const bool severalTrails = scene.trails.size() > 1;
    for (const qsizetype index : scene.move) {
        const game::Passage& passage = scene.story[index];
        const bool isAsking = index == scene.asking;
        if (isAsking || (passage.kind == PassageKind::Fault && scene.paused()) ||
            !isWorthShowing(passage, index == scene.move.last()))
            continue;
        text.results << resultOf(scene.design, passage, severalTrails ? passage.whose() : passage.subject);
        if (text.badge.isEmpty())
            headWith(text, scene, passage);
    }
    // When a whole game has gone by, its ending is what matters.
    const bool ranToItsEnd = scene.position.state().over && text.results.size() > mostResults;
    if (ranToItsEnd)
        headWith(text, scene, scene.story[scene.move.last()]);
    if (const qsizetype surplus = text.results.size() - (ranToItsEnd ? 1 : mostResults); surplus > 0) {
        text.results.remove(0, surplus);
        text.omitted = Tr::tr("The earlier results of this move are in the journal.");
    }
}

/// Dice in a text, an effect or a jump would otherwise be asked for with no word of what they decide.
void explainRequest(CardText& text, const PlayScene& scene, const game::Passage& passage)
{
    const Design& design = scene.design;
    const SiteInfo& site = scene.position.requestSite();
    const Step* step = findStep(design, passage.place.flow, passage.place.step);
    if (!step || site.kind != SiteInfo::Kind::Dice)
        return;
    const Wording wording = Wording(design, findById(design.flows, passage.place.flow)).inStep(step->id);
    const Row* row = findById(step->rows, site.place.row);
    const bool isObeyed = row && row->id == passage.place.row;
    if (text.instruction.isEmpty())
        text.instruction = wording.text(isObeyed ? row->text : step->text);
    if (game::rowOfOwnChance(scene.position))
        return;
    QStringList purposes;
    if (row && !isObeyed)
        purposes << Tr::tr("%1: %2").arg(wording.rowCaption(*step, *row), wording.rowTest(*step, *row));
    for (const Jump& jump : isObeyed ? allJumps(effectiveExit(*step, *row)) : QList<Jump>{}) {
        if (jump.when.text.contains(site.source))
            purposes << wording.jump(jump);
    }
    if (!purposes.isEmpty())
        text.question = QString(asSentence(purposes.first()) + u' ' + text.question).trimmed();
    else if (const QString rolled = passage.summary(); !rolled.isEmpty() && text.question.isEmpty())
        text.question = Tr::tr("%1 so far.").arg(rolled);
}

/// Where the instruction begins with the title, its first sentence becomes the title.
void sayTitleOnce(CardText& text)
{
    const QString opening = openingWords(text.instruction);
    const QString instruction = text.instruction.trimmed();
    if (!opensWith(opening, text.title) || !instruction.startsWith(opening))
        return;
    text.title = capitalised(opening);
    text.instruction = instruction.mid(opening.size()).trimmed();
}

/// It begins with the modifiers: "Wounds", or for several "Wounds −1, Cover +2".
QString modifierSentence(const game::PendingRollTable& table)
{
    QStringList names;
    for (const auto& [name, amount] : table.modifiers)
        names << (table.modifiers.size() == 1 ? name
                                              : Tr::tr("%1 %2", "a modifier and its amount")
                                                    .arg(name, game::signedNumber(amount))
                                                    .trimmed());
    names.removeAll(QString());
    const QString sentence =
        (table.modifier > 0 ? Tr::tr("%1 is added to the roll.") : Tr::tr("%1 is taken off the roll."))
            .arg(std::abs(table.modifier));
    return names.isEmpty() ? sentence : Tr::tr("%1: %2").arg(names.join(QStringLiteral(", ")), sentence);
}

void addRequest(CardText& text, const PlayScene& scene)
{
    const game::Prompt& prompt = scene.prompt;
    text.question = prompt.question;
    text.rows = scene.roll.rows;
    if (scene.asking < 0) {
        text.label = text.badge = text.badgeIcon = QString();
        text.tone = Tone::Prose;
        text.whose = whoseIs(scene, scene.position.request.trail, {}, {});
        text.title = prompt.question.isEmpty() ? prompt.action : std::exchange(text.question, {});
        return;
    }
    const game::Passage& passage = scene.story[scene.asking];
    headWith(text, scene, passage);
    text.title = passageHeading(scene.design, passage);
    text.instruction = passage.place.row ? passage.resultText : passage.text;
    text.picture = passage.picture;
    explainRequest(text, scene, passage);
    sayTitleOnce(text);
    if (scene.roll.modifier != 0)
        text.question = QString(prompt.question + u' ' + modifierSentence(scene.roll)).trimmed();
    if (prompt.kind == game::Prompt::Kind::Dice) {
        text.badge = game::diceName(prompt.term);
        text.badgeIcon = "roll";
    }
}

} // namespace

CardText cardTextOf(const PlayScene& scene, bool programIsPlaying)
{
    const game::Position& position = scene.position;
    const QString turn = game::turnName(*position.compiled, scene.clock, position.state().turns[scene.clock]);
    CardText text{.whose = turn};
    if (programIsPlaying) {
        text.title = Tr::tr("The program is playing");
        text.instruction = Tr::tr("It has reached %1.").arg(turn);
        return text;
    }
    addResults(text, scene);
    if (const game::Trail* paused = scene.paused()) {
        text = {
            .whose = paused->name, .tone = Tone::Trouble, .badge = Tr::tr("Paused"), .badgeIcon = "warning"};
        text.title = Tr::tr("This trail cannot go on");
        text.instruction = paused->condition;
        text.question = Tr::tr("Choose a way on, correct a value or the design, or take the move back.");
    } else if (position.request.wantsAnswer()) {
        addRequest(text, scene);
    } else if (text.results.isEmpty()) {
        text.title = position.state().over ? Tr::tr("The game is over") : turn;
        if (!scene.trails.isEmpty())
            text.instruction =
                Tr::tr("Play on at the table, and say when something happens that a trail is waiting for.");
    }
    return text;
}

} // namespace clockmaker
