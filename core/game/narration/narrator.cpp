#include "core/game/narration/narrator.h"

#include "core/base/tr.h"
#include "core/game/answers.h"
#include "core/game/face_down.h"
#include "core/game/pass_counts.h"
#include "core/game/script/script.h"
#include "core/game/script/site_script.h"
#include "core/game/secrets.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"
#include "core/model/picture_uses.h"

namespace clockmaker::game {
namespace {

using SiteKind = SiteInfo::Kind;

constexpr qsizetype mostPassagesAtOnce = 3'000;
constexpr std::int64_t mostNotesAtOnce = 300'000;
constexpr qsizetype lettersPerNote = 20;
constexpr qsizetype longestTextTold = 20'000;
constexpr qsizetype mostReasons = 300;
constexpr qsizetype mostValuesRead = 12;
constexpr qsizetype passagesOfALoop = 12;
constexpr qsizetype longestPath = 24;

/// Empty for a record of a sheet, and for none.
QString wordsOnCard(const CompiledDesign& compiled, int table, engine::Value card)
{
    const int deck = table < 0 ? -1 : compiled.symbols.tables[table].deck;
    return deck < 0 || card == engine::none ? QString() : compiled.design.decks[deck].cards.value(card).note;
}

/// Empty for a record of a sheet, and for none.
QByteArray pictureOnCard(const CompiledDesign& compiled, const SiteInfo& found, engine::Value card)
{
    const int index = found.type.index < 0 ? -1 : compiled.symbols.tables[found.type.index].deck;
    if (index < 0 || card == engine::none)
        return {};
    const Deck& deck = compiled.design.decks[index];
    return pictureData(compiled.design, found.faceDown ? deck.backPicture : deck.cards.value(card).picture);
}

/// Whether `source` is a variable that holds a face-down card, or a column on that card's face.
bool readsUnseenVariable(const Position& position, const QString& source)
{
    const int index = indexOfName(position.symbols().globals, source.section(u'.', 0, 0).trimmed());
    if (index < 0)
        return false;
    const ValueSymbol& held = position.symbols().globals[index];
    const engine::Value card = position.valueOf(held);
    if (!holdsUnseenCard(position, held.title, held.type, -1, card))
        return false;
    const QList<ValueSymbol>& columns = position.symbols().tables[held.type.index].columns;
    return !columns.value(indexOfName(columns, source.section(u'.', 1).trimmed())).onBack;
}

} // namespace

QList<qsizetype> Narrator::pathOf(engine::TrailId trail) const
{
    QList<qsizetype> path;
    Origin origin = m_origins.value(trail);
    for (qsizetype index = m_story.size() - 1; index >= 0 && path.size() < longestPath; --index) {
        while (m_dropped + index < origin.passages) {
            trail = origin.trail;
            origin = m_origins.value(trail);
        }
        const Passage& passage = m_story[index];
        const bool counts = passage.kind == Passage::Kind::Step || passage.kind == Passage::Kind::Event;
        if (passage.trail == trail && counts && !passage.bookkeeping)
            path.prepend(index);
    }
    return path;
}

qsizetype Narrator::passageAt(engine::TrailId trail, const Place& place) const
{
    const auto thread = m_trails.find(trail);
    if (thread == m_trails.end())
        return -1;
    const qsizetype index =
        (place.step ? thread->passages.value(place.step, -1) : thread->latest) - m_dropped;
    return index >= 0 && index < m_story.size() && m_story[index].trail == trail ? index : -1;
}

QString Narrator::requestWords(const Position& position) const
{
    const engine::Request& request = position.request;
    if (request.kind == engine::Request::Kind::Question) {
        // One with no text leaves that of the question before it.
        const bool hasText = !position.design().questions[position.requestSite().index].text.isEmpty();
        return hasText ? m_trails.value(request.trail).question : QString();
    }
    if (request.kind != engine::Request::Kind::Roll)
        return {};
    const SiteInfo& site = position.requestSite();
    return site.index < 0 ? QString() : sideName(position, request.trail, request.site);
}

/// The name as it was filled in is lost if the game was opened in the middle of the roll.
QString Narrator::sideName(const Position& position, engine::TrailId trail, engine::Site site) const
{
    const QString name = m_trails.value(trail).sides.value(position.compiled->site(site).index);
    return name.isEmpty() ? position.script->site(site).words : name;
}

const SiteScript& Narrator::scriptOf(engine::Site site) const
{
    return m_position->script->site(site);
}

void Narrator::beginEntry(Position& position, EntryId entry)
{
    m_position = &position;
    m_entry = entry;
    m_entryStart = m_story.size();
    m_noted = 0;
}

void Narrator::endEntry()
{
    // A step that asks after a flow that it ran does so in a new passage.
    const engine::Request& request = m_position->request;
    if (request.wantsAnswer() && request.kind != engine::Request::Kind::Event && m_untold == 0 &&
        isOvertaken(request.trail, m_position->requestSite().place) && !m_position->requestSite().secret &&
        !asksInSecret(*m_position))
        passageToAddTo(request.trail, m_position->requestSite().place);
    if (const auto untold = static_cast<int>(std::exchange(m_untold, 0)); untold > 0)
        tell(Passage::Kind::Remark, Tr::tr("%n more step(s) ran, too many to list.", nullptr, untold));
    m_position = nullptr;
}

Passage& Narrator::tell(Passage::Kind kind, const QString& title, engine::TrailId trail)
{
    return m_story.emplace_back(Passage{.kind = kind,
                                        .entry = m_entry,
                                        .lastEntry = m_entry,
                                        .turn = m_position->turn(),
                                        .trail = trail,
                                        .trailName = m_position->trailNames.value(trail),
                                        .title = title});
}

void Narrator::tellAnswer(const Reason& reason, bool forWholeLine)
{
    m_trails[m_position->request.trail].passesOverLine = forWholeLine;
    Passage* passage = passageToAddTo(m_position->request.trail, m_position->requestSite().place);
    if (!passage)
        return;
    if (!std::exchange(passage->answered, true))
        passage->entry = m_entry;
    if (!forWholeLine && !reason.text.isEmpty() && passage->why.size() < mostReasons)
        passage->why << reason;
}

void Narrator::tellFault(const engine::Frame& frame)
{
    if (frame.fault == engine::Fault::EndlessLoop) {
        m_story.resize(std::min(m_story.size(), m_entryStart + passagesOfALoop));
        m_trails.remove(frame.trail);
        m_untold = 0;
    }
    Passage& passage = tell(Passage::Kind::Fault, Tr::tr("Trail paused"), frame.trail);
    passage.text = faultInPlay(*m_position, frame);
    const SiteInfo& site = m_position->siteOf(frame);
    passage.place = site.secret ? Place{site.place.flow, site.place.step} : site.place;
}

void Narrator::keepLast(qsizetype count)
{
    const qsizetype surplus = std::max<qsizetype>(0, m_story.size() - count);
    m_story.remove(0, surplus);
    m_dropped += surplus;
    m_origins.removeIf([this](const auto& origin) { return origin.value().passages < m_dropped; });
}

void Narrator::trailBegan(engine::TrailId trail, engine::TrailId from)
{
    if (from != engine::TrailId{})
        m_origins.insert(trail, {from, m_dropped + m_story.size()});
}

void Narrator::trailFinishing(const engine::Frame& frame)
{
    if (mayAwaitSecretEvent(*m_position, frame))
        m_decoys.push_back(frame);
}

void Narrator::trailEnded(engine::TrailId trail)
{
    m_trails.remove(trail);
    forgetPassCounts(*m_position, trail);
}

void Narrator::calling(const engine::Frame& caller)
{
    countPass(*m_position, caller);
}

void Narrator::noted(const engine::Note& note)
{
    const SiteInfo& site = m_position->compiled->site(note.site);
    if (site.kind == SiteKind::Step)
        forgetPassCounts(*m_position, note.trail);
    m_noted += 1 + (site.source.size() / lettersPerNote);
    const bool isEnough = m_story.size() - m_entryStart >= mostPassagesAtOnce || m_noted > mostNotesAtOnce;
    if (m_untold > 0 || (site.kind == SiteKind::Step && isEnough)) {
        m_untold += site.kind == SiteKind::Step ? 1 : 0;
        return;
    }
    const bool hidden = isSecret(*m_position, note);
    const std::optional<Reason> test = std::exchange(m_lastTest, {});
    if (!hidden)
        m_pieces.add(m_entry, note, site);
    if (site.kind == SiteKind::Shown) {
        m_trails[note.trail].shown << (hidden ? QStringLiteral("?")
                                              : m_position->display(site.type, note.value));
    } else if (site.kind == SiteKind::Text || site.kind == SiteKind::QuestionText) {
        completeText(note, site);
    } else if (site.kind == SiteKind::SideName) {
        Thread& thread = m_trails[note.trail];
        thread.sides[site.index] = filledIn(note.site, thread.shown);
    } else if (hidden) {
        if (site.kind == SiteKind::Tested || site.kind == SiteKind::Modifier ||
            site.kind == SiteKind::Total || site.kind == SiteKind::Margin)
            m_trails[note.trail].read.clear();
    } else if (site.kind == SiteKind::Step) {
        enterStep(note, site);
    } else if (site.kind == SiteKind::Row) {
        obeyRow(note, site);
    } else if (site.kind == SiteKind::Phase) {
        beginPhase(note, site, test);
    } else if (site.kind == SiteKind::Outcome) {
        if (Passage* passage = passageFor(note.trail, site.place))
            passage->outcomes << m_position->symbols().outcomes[site.index];
    } else if (site.kind == SiteKind::RollAgain) {
        rollAgain(note, site);
    } else if (site.kind == SiteKind::ChanceFailed) {
        failChance(note, site);
    } else if (site.kind == SiteKind::Triggered) {
        fireTrigger(note, site, test);
    } else if (site.kind == SiteKind::Read) {
        noteRead(note, site);
    } else {
        addReason(note, site);
    }
}

void Narrator::addReason(const engine::Note& note, const SiteInfo& site)
{
    const std::optional<Reason> reason = reasonFor(note, site);
    if (!reason)
        return;
    if (site.kind == SiteKind::Tested)
        m_lastTest = reason;
    // A test between two phases is not part of the one before.
    if (site.kind == SiteKind::Tested && !site.place.flow)
        return;
    // These alone are not worth a new passage.
    const bool isTest = site.kind == SiteKind::Tested || site.kind == SiteKind::Modifier ||
                        reason->kind == Reason::Kind::Remark;
    Passage* passage = nullptr;
    if (site.kind == SiteKind::Landed)
        passage = passageForLanding(note.trail);
    else
        passage = isTest ? passageFor(note.trail, site.place) : passageToAddTo(note.trail, site.place);
    if (!passage || passage->why.size() >= mostReasons)
        return;
    passage->why << *reason;
    if (isTest && isOvertaken(note.trail, site.place)) {
        auto& [index, count] = m_trails[note.trail].lateTests;
        const qsizetype told = m_dropped + passageAt(note.trail, site.place);
        count = std::exchange(index, told) == told ? count + 1 : 1;
    }
    if (site.kind != SiteKind::Found)
        return;
    if (const QByteArray card = pictureOnCard(*m_position->compiled, site, note.value); !card.isEmpty())
        passage->picture = card;
    // The card's text is used unless a row has its own.
    if (!site.faceDown)
        passage->resultText = wordsOnCard(*m_position->compiled, site.type.index, note.value);
}

void Narrator::noteRead(const engine::Note& note, const SiteInfo& site)
{
    Thread& thread = m_trails[note.trail];
    if (std::exchange(thread.passesOverLine, false) || site.faceDown || thread.drewUnseen ||
        thread.read.size() >= mostValuesRead || readsUnseenVariable(*m_position, site.source))
        return;
    const QString said =
        Tr::tr("%1: %2").arg(scriptOf(note.site).words, m_position->display(site.type, note.value));
    if (!thread.read.contains(said))
        thread.read << said;
}

void Narrator::completeText(const engine::Note& note, const SiteInfo& site)
{
    Thread& thread = m_trails[note.trail];
    const QString text = filledIn(note.site, thread.shown);
    // A question must be shown, even in a secret step.
    if (site.kind == SiteKind::QuestionText)
        thread.question = text;
    else if (Passage* passage = site.secret || note.concealed ? nullptr : passageFor(note.trail, site.place))
        (site.place.row ? passage->resultText : passage->text) = text;
}

/// Takes the text's values from the end of `shown`: one of them may have asked a question with its own.
QString Narrator::filledIn(engine::Site site, QStringList& shown) const
{
    const QStringList& words = scriptOf(site).text;
    const qsizetype first = shown.size() - (words.size() - 1);
    QString text;
    for (qsizetype index = 0; index < words.size(); ++index) {
        text += (index == 0 ? QString() : shown.value(first + index - 1, QStringLiteral("?"))) + words[index];
        if (text.size() > longestTextTold) {
            text = text.first(longestTextTold - (text[longestTextTold].isLowSurrogate() ? 1 : 0)) + u'…';
            break;
        }
    }
    shown.resize(std::max<qsizetype>(0, first));
    return text.trimmed();
}

} // namespace clockmaker::game
