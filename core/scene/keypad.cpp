#include "core/scene/keypad.h"

#include <algorithm>
#include <utility>

namespace clockmaker::scene {
namespace {

bool isDigit(const Key& key)
{
    return key.text.size() == 1 && key.text[0] >= '0' && key.text[0] <= '9';
}

bool endsNumber(const Key& key)
{
    return key.kind == Key::Kind::Enter || key.kind == Key::Kind::Space;
}

bool followsAtOnce(const Key& first, const Key& second)
{
    return second.time.count() > 0 && second.time - first.time < Keypad::bounce;
}

std::string filledIn(std::string pattern, const std::string& value)
{
    if (const std::size_t place = pattern.find("%1"); place != std::string::npos)
        pattern.replace(place, 2, value);
    return pattern;
}

/// Whether another digit could make `typed` a number of no more than this size.
bool couldGrow(const std::string& typed, engine::Value largest)
{
    const engine::Value size = std::abs(numberIn(typed).value_or(0));
    return size > 0 && size * 10 <= largest;
}

} // namespace

void Keypad::setPrompt(Prompt prompt)
{
    m_prompt = std::move(prompt);
    m_dice = DiceEntry(m_prompt.term);
    m_takesTotal = false;
    m_typed.clear();
    m_proposed.reset();
}

std::optional<Keypad::Reply> Keypad::press(const Key& key)
{
    std::optional<Reply> reply;
    if (m_prompt.kind == Prompt::Kind::Dice)
        reply = m_takesTotal ? pressForTotal(key) : pressForDice(key);
    else
        reply = pressForOffer(key);

    // From habit, it ends a number that was already whole.
    if (!reply && key.kind == Key::Kind::Enter && isDigit(m_lastKey) && followsAtOnce(m_lastKey, key))
        return Reply{.message = m_prompt.replies.wanted};
    const std::optional<Prompt::Main>& main = m_prompt.main;
    if (!reply && main &&
        (key.kind == Key::Kind::Enter || (key.kind == Key::Kind::Space && main->takesSpace)))
        reply = Reply{main->offer.move};
    else if (!reply && (endsNumber(key) || isDigit(key) || key.text == "Y" || key.text == "N"))
        reply = refuse(m_prompt.replies.wanted);
    if (reply && reply->move)
        m_lastKey = key;
    return reply;
}

Keypad::Reply Keypad::choose(const Offer& offer)
{
    return offer.needsConfirming && m_proposed != offer ? propose(offer) : Reply{offer.move};
}

const Offer* Keypad::offerForLetter(const std::string& letter) const
{
    // The English letters work in every language.
    if (m_prompt.yes && (letter == m_prompt.yes->key || letter == "Y"))
        return &*m_prompt.yes;
    if (m_prompt.no && (letter == m_prompt.no->key || letter == "N"))
        return &*m_prompt.no;
    return nullptr;
}

std::optional<Keypad::Reply> Keypad::pressForDice(const Key& key)
{
    // A keypad has a plus but no equals sign.
    if (m_prompt.totals && (key.text == "=" || (key.text == "+" && !isFudge(m_prompt.term)))) {
        m_dice = DiceEntry(m_prompt.term);
        m_takesTotal = true;
        return Reply{.message = m_prompt.replies.totalWanted};
    }
    DiceEntry::Misread misread;
    if (key.kind == Key::Kind::Backspace)
        m_dice.takeBack();
    else if (endsNumber(key) && m_dice.isBegun())
        misread = m_dice.finishDie();
    else if (isDigit(key) || key.text == "+" || key.text == "-")
        misread = m_dice.press(key.text.front());
    else
        return {};
    if (misread)
        return refuse(m_prompt.replies.notOffered, *misread);
    if (!m_dice.isComplete())
        return Reply{};
    return Reply{GiveDice{std::exchange(m_dice, DiceEntry(m_prompt.term)).faces()}};
}

std::optional<Keypad::Reply> Keypad::pressForTotal(const Key& key)
{
    const auto [least, most] = m_prompt.totals.value_or(Prompt::Totals{});
    const Reply waiting{.message = m_prompt.replies.totalWanted};
    if (key.kind == Key::Kind::Backspace) {
        m_takesTotal = !m_typed.empty();
        m_typed.resize(m_takesTotal ? m_typed.size() - 1 : 0);
        return m_takesTotal ? waiting : Reply{};
    }
    if (isDigit(key) || (key.text == "-" && m_typed.empty() && least < 0))
        m_typed += key.text;
    else if (!endsNumber(key))
        return {};
    const std::optional<engine::Value> total = numberIn(m_typed);
    if (!total || (!endsNumber(key) && couldGrow(m_typed, *total < 0 ? -least : most)))
        return waiting;
    const std::string typed = std::exchange(m_typed, {});
    return *total < least || *total > most ? refuse(m_prompt.replies.noSuchTotal, typed)
                                           : Reply{GiveTotal{*total}};
}

std::optional<Keypad::Reply> Keypad::pressForOffer(const Key& key)
{
    if (key.kind == Key::Kind::Backspace) {
        m_typed.clear();
        m_proposed.reset();
        return Reply{};
    }
    if (const Offer* offer = offerForLetter(key.text)) {
        m_typed.clear();
        return offer->needsConfirming ? propose(*offer) : Reply{offer->move};
    }
    if (isDigit(key) && !m_prompt.offers.empty())
        return typeDigit(key);
    if (endsNumber(key) && !m_typed.empty())
        return takeTyped(key);
    if (endsNumber(key) && m_proposed)
        return key.kind == Key::Kind::Enter ? Reply{m_proposed->move} : propose(*m_proposed);
    return {};
}

Keypad::Reply Keypad::typeDigit(const Key& key)
{
    m_proposed.reset();
    m_typed += key.text;
    if (!couldGrow(m_typed, m_prompt.highestKey))
        return takeTyped(key);
    const Offer* offer = offerWithKey(m_typed);
    return {.message = offer ? filledIn(m_prompt.replies.unfinished, offer->label) : m_prompt.replies.wanted};
}

Keypad::Reply Keypad::takeTyped(const Key& key)
{
    const std::string typed = std::exchange(m_typed, {});
    const Offer* offer = offerWithKey(typed);
    if (!offer)
        return refuse(m_prompt.replies.notOffered, typed);
    const bool bounced = m_prompt.kind == Prompt::Kind::Choice && typed == m_lastKey.text &&
                         offer->label != m_lastLabel && followsAtOnce(m_lastKey, key);
    if (key.kind != Key::Kind::Enter && (offer->needsConfirming || bounced))
        return propose(*offer);
    m_lastLabel = offer->label;
    return {offer->move};
}

Keypad::Reply Keypad::propose(const Offer& offer)
{
    Reply reply{.message = filledIn(m_prompt.replies.proposed, offer.label)};
    m_proposed = Offer(offer);
    return reply;
}

Keypad::Reply Keypad::refuse(const std::string& pattern, const std::string& typed)
{
    m_proposed.reset();
    return {.message = filledIn(pattern, typed), .isRefusal = true};
}

const Offer* Keypad::offerWithKey(const std::string& key) const
{
    const auto found = std::ranges::find(m_prompt.offers, key, &Offer::key);
    return found == m_prompt.offers.end() ? nullptr : &*found;
}

} // namespace clockmaker::scene
