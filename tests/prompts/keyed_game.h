#pragma once

#include "core/game/scene/moves.h"
#include "core/game/scene/scene_of.h"
#include "core/scene/keypad.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"

namespace clockmaker::testing {

/// A game that is played through its scene's keypad, as any view plays it.
class KeyedGame {
public:
    explicit KeyedGame(const QString& design) : game(gameOf(designFromText(design))) { follow(); }

    void follow() { m_keypad.setPrompt(game::sceneOf(game).prompt); }
    const scene::Prompt& prompt() const { return m_keypad.prompt(); }

    /// A new line is Enter, and < is Backspace. Each key comes `pause` after the last. Returns the last
    /// reply.
    QString press(const QString& keys, std::chrono::milliseconds pause = std::chrono::seconds(1))
    {
        using enum scene::Key::Kind;
        static const QMap<QChar, scene::Key::Kind> kinds{{u'\n', Enter}, {u' ', Space}, {u'<', Backspace}};
        QString said;
        for (const QChar key : keys) {
            const std::string text = kinds.contains(key) ? std::string() : QString(key).toStdString();
            const scene::Keypad::Reply reply =
                m_keypad.press({kinds.value(key, Character), text, m_time += pause})
                    .value_or(scene::Keypad::Reply{});
            said = QString::fromStdString(reply.message);
            if (!reply.move)
                continue;
            if (const Failure failure = game::makeMove(game, *reply.move))
                return failure->message;
            follow();
        }
        return said;
    }

    /// Each with its key: "1 Attack".
    QStringList offers() const
    {
        QStringList offers;
        for (const scene::Offer& offer : prompt().offers)
            offers << QString::fromStdString(offer.key + ' ' + offer.label);
        return offers;
    }

    /// The labels of the rows that have been obeyed.
    QStringList obeyed() const
    {
        QStringList labels;
        for (const game::Passage& passage : game.narrator().story())
            labels << passage.result;
        labels.removeAll(QString());
        return labels;
    }

    game::Game game;

private:
    scene::Keypad m_keypad;
    std::chrono::milliseconds m_time{};
};

} // namespace clockmaker::testing
