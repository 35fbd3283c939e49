#include "editor/kit/game/numbered_choice.h"

#include "core/game/scene/starting.h"
#include "editor/kit/game/offer_list.h"
#include "editor/kit/game/scene_keys.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/layout.h"

#include <algorithm>

namespace clockmaker {

NumberedChoice::NumberedChoice(QWidget* parent)
    : QWidget(parent), m_offers(new OfferList), m_reply(new InlineMessage)
{
    setFocusPolicy(Qt::StrongFocus);
    addFocusRing(this);
    setLayout(vbox({m_offers, m_reply}));
    connect(m_offers, &OfferList::pressed, this, [this](int index) {
        light(index);
        emit chosen();
    });
}

void NumberedChoice::present(scene::Form::Field field)
{
    m_field = std::move(field);
    m_keypad.setPrompt(game::promptToChoose(m_field));
    m_offers->present(m_keypad.prompt().offers, false);
    m_reply->clear();
    light(std::ranges::find(m_field.choices, m_field.value, &scene::Form::Choice::value) -
          m_field.choices.begin());
}

QString NumberedChoice::value() const
{
    return toQt(m_field.choices.at(m_lit).value);
}

void NumberedChoice::light(std::ptrdiff_t index)
{
    const auto count = std::ssize(m_field.choices);
    m_lit = (index + count) % count;
    m_offers->light(m_keypad.prompt().offers.at(m_lit).key);
    setAccessibleDescription(toQt(m_field.choices.at(m_lit).label));
}

void NumberedChoice::keyPressEvent(QKeyEvent* event)
{
    if (const QPoint arrow = directionOfKey(event->key()); !arrow.isNull()) {
        m_keypad.press({scene::Key::Kind::Backspace});
        light(m_lit + arrow.x() + arrow.y());
        return;
    }
    const bool isForForm =
        event->key() == Qt::Key_Escape || (isEnter(event->key()) && m_keypad.typed().empty());
    if (isForForm || event->text().isEmpty() || !isPlainKey(*event)) {
        event->ignore();
        return;
    }
    if (event->isAutoRepeat())
        return;
    // The action's number and the record's may well be the same, so a quick second press is meant.
    scene::Key key = keyOf(*event);
    key.time = {};
    const scene::Keypad::Reply reply = m_keypad.press(key).value_or(
        scene::Keypad::Reply{.message = m_keypad.prompt().replies.wanted, .isRefusal = true});
    m_reply->showMessage(toQt(reply.message), reply.isRefusal ? Tone::Caution : Tone::Accent);
    if (const auto* choice = reply.move ? std::get_if<scene::Choose>(&*reply.move) : nullptr) {
        light(choice->value);
        emit chosen();
    }
}

} // namespace clockmaker
