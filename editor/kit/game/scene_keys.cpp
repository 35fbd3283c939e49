#include "editor/kit/game/scene_keys.h"

#include "editor/kit/widgets/keys.h"

namespace clockmaker {

scene::Key keyOf(const QKeyEvent& press)
{
    using enum scene::Key::Kind;
    scene::Key key{.time = std::chrono::milliseconds(press.timestamp())};
    if (isEnter(press.key()))
        key.kind = Enter;
    else if (press.key() == Qt::Key_Space)
        key.kind = Space;
    else if (press.key() == Qt::Key_Backspace)
        key.kind = Backspace;
    else if (press.key() == Qt::Key_Y || press.key() == Qt::Key_N)
        key.text.push_back(static_cast<char>(press.key()));
    else if (const QString text = press.text(); text.size() == 1 && text.front().isDigit())
        key.text = std::to_string(text.front().digitValue());
    else
        key.text = text.toUpper().toStdString();
    return key;
}

} // namespace clockmaker
