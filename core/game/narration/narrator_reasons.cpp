// The words for each kind of note that explains a step.

#include "core/base/tr.h"
#include "core/game/amendments.h"
#include "core/game/answers.h"
#include "core/game/face_down.h"
#include "core/game/narration/narrator.h"
#include "core/game/script/script.h"
#include "core/game/script/search_script.h"
#include "core/game/script/site_script.h"

namespace clockmaker::game {
namespace {

QString cardMovePattern(MoveCard::Position position, bool toFirstPile)
{
    if (position == MoveCard::Position::Top)
        return Tr::tr("%1 put on top of the %2 pile");
    if (position == MoveCard::Position::Bottom)
        return Tr::tr("%1 put at the bottom of the %2 pile");
    return toFirstPile ? Tr::tr("%1 shuffled into the %2 pile") : Tr::tr("%1 moved to the %2 pile");
}

} // namespace

std::optional<Reason> Narrator::reasonFor(const engine::Note& note, const SiteInfo& site)
{
    using enum Reason::Kind;
    QStringList& read = m_trails[note.trail].read;
    const auto value = [&] { return m_position->display(site.type, note.value); };
    const auto valuesRead = [&read] { return std::exchange(read, {}).join(QStringLiteral(", ")); };
    switch (site.kind) {
    case SiteInfo::Kind::Tested:
        // A condition that is one name would only be said twice.
        read.removeOne(Tr::tr("%1: %2").arg(scriptOf(note.site).words,
                                            m_position->display({Type::Kind::YesNo}, note.value)));
        return Reason{note.value == 1 ? Held : Failed, scriptOf(note.site).heading, valuesRead()};
    case SiteInfo::Kind::Modifier: {
        const QString amount = note.value == engine::none ? value() : signedNumber(note.value);
        // A modifier with no label is called by its amount, which need not be said twice.
        const QString name = site.source == QString::number(note.value) ? QString() : site.source;
        return Reason{Modifier, Tr::tr("%1 %2", "a modifier and its amount").arg(name, amount).trimmed(),
                      valuesRead()};
    }
    case SiteInfo::Kind::Total: {
        // It needs no line when it is just what was rolled.
        const Passage* passage = passageFor(note.trail, site.place);
        const QString last = passage && !passage->why.isEmpty() ? passage->why.last().text : QString();
        const QString detail = valuesRead();
        if (isRollOf(last, note.value, passingWordAt(*m_position, site)))
            return {};
        return Reason{Dice, Tr::tr("Total %1").arg(note.value), detail};
    }
    case SiteInfo::Kind::SideTotal: {
        const QString side = sideName(*m_position, note.trail, note.site);
        const Passage* passage = passageFor(note.trail, site.place);
        const QString detail = valuesRead();
        const QString last = passage && !passage->why.isEmpty() ? passage->why.last().text : QString();
        if (last == sideRolled(side, note.value) ||
            last == sidePassed(side, note.value, passingWordAt(*m_position, site)))
            return {};
        //: %1 is a side of an opposed roll, and %2 its dice with their modifiers.
        return Reason{Dice, Tr::tr("%1: total %2").arg(side, value()), detail};
    }
    //: How far the first side of an opposed roll is ahead: "Margin −2".
    case SiteInfo::Kind::Margin:
        return Reason{
            Dice, Tr::tr("Margin %1").arg(note.value == 0 ? value() : signedNumber(note.value)), {}};
    case SiteInfo::Kind::FaceValue: {
        const Reason reason{Remark, Tr::tr("%1: %2").arg(scriptOf(note.site).heading, value()), {}};
        const Passage* passage = passageFor(note.trail, site.place);
        return passage && passage->why.contains(reason) ? std::nullopt : std::optional(reason);
    }
    case SiteInfo::Kind::Found: return reasonForFind(note, site);
    case SiteInfo::Kind::WaitEnded:
        tell(Passage::Kind::Event,
             site.index < 0 ? Tr::tr("The time is up") : eventReport(*m_position->compiled, site.index),
             note.trail);
        return {};
    default: return reasonForChange(note, site);
    }
}

std::optional<Reason> Narrator::reasonForFind(const engine::Note& note, const SiteInfo& site)
{
    const auto found = [](const QString& text) { return Reason{Reason::Kind::Found, text, {}}; };
    if (note.value != engine::none) {
        m_trails[note.trail].drewUnseen = site.faceDown;
        return found(site.faceDown ? faceDownCard(*m_position, site.type.index, note.value)
                                   : m_position->display(site.type, note.value));
    }
    // Its sieve has said so already.
    if (const Passage* passage = passageFor(note.trail, site.place); passage && !passage->sieve.isEmpty())
        return {};
    const QString& noun = m_position->script->search(site.place.flow, site.place.step).one;
    //: %1 is what a record of a sheet is called: "No space qualifies".
    return found(noun.isEmpty() ? Tr::tr("There is no card to draw") : Tr::tr("No %1 qualifies").arg(noun));
}

std::optional<Reason> Narrator::reasonForChange(const engine::Note& note, const SiteInfo& site) const
{
    const auto change = [](const QString& text) { return Reason{Reason::Kind::Change, text, {}}; };
    const auto value = [&] { return m_position->display(site.type, note.value); };
    switch (site.kind) {
    case SiteInfo::Kind::Changed:
    case SiteInfo::Kind::PutOff:
    case SiteInfo::Kind::Landed: {
        if (note.before == note.value && site.kind != SiteInfo::Kind::PutOff)
            return {};
        const QString record = site.index < 0 ? QString() : m_position->recordName(site.index, note.record);
        const auto held = [&](engine::Value each) {
            return displayHeld(*m_position, site.source, site.type, site.index, each);
        };
        const SiteScript& script = scriptOf(note.site);
        QString text = note.value == 1 ? script.yesNo.becameYes : script.yesNo.becameNo;
        if (text.isEmpty() || note.value == engine::none || (note.value == 0 && note.before != 1))
            text = describeChange(record, site.source, held(note.before), held(note.value));
        else if (!record.isEmpty())
            text = Tr::tr("%1: %2").arg(record, text);
        if (script.isWorking)
            return Reason{Reason::Kind::Remark, text, {}};
        //: %1 is a change that takes effect later: "Level 3 → 6".
        return change(site.kind == SiteInfo::Kind::PutOff ? Tr::tr("%1 (pending)").arg(text) : text);
    }
    case SiteInfo::Kind::RecordAdded: return change(Tr::tr("%1 added").arg(value()));
    case SiteInfo::Kind::RecordRemoved: return change(Tr::tr("%1 removed").arg(value()));
    case SiteInfo::Kind::CardMoved:
        return change(
            cardMovePattern(static_cast<MoveCard::Position>(site.index),
                            site.source == m_position->symbols().tables[site.type.index].piles.first())
                .arg(site.faceDown ? faceDownCard(*m_position, site.type.index, note.value) : value(),
                     site.source));
    case SiteInfo::Kind::Shuffled: {
        const QString& deck = m_position->symbols().tables[site.type.index].title;
        //: %1 is a deck, and %2 one of its piles.
        return change(site.source.isEmpty() ? Tr::tr("%1 shuffled").arg(deck)
                                            : Tr::tr("%1 shuffled, with the %2 pile").arg(deck, site.source));
    }
    default: return {};
    }
}

} // namespace clockmaker::game
