#include "editor/kit/game/passage_labels.h"

#include "core/game/narration/headings.h"
#include "core/render/theme/painting.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"

namespace clockmaker {

PassageMark chipOf(const scene::Mark& mark)
{
    using enum scene::Mark::Kind;
    switch (mark.kind) {
    case Step:
        for (const StepKind kind : allStepKinds) {
            if (const QString& key = kindInfo(kind).key; key == toQt(mark.stepKind))
                return {toQt(mark.label), toneOf(kind), mark.label.empty() ? key : QString()};
        }
        break;
    case None: return {{}, Tone::Plain, "play"};
    case Clock: return {{}, Tone::Plain, "clock"};
    case Event: return {{}, Tone::Plain, "wait"};
    case Note: return {{}, Tone::Accent, "note"};
    case Correction: return {{}, Tone::Caution, "edit"};
    case Fault: return {{}, Tone::Trouble, "warning"};
    case Remark: break;
    }
    return {{}, Tone::Plain, "info"};
}

PassageMark markOf(const game::Passage& passage)
{
    return chipOf(game::markFor(passage));
}

int markHeight()
{
    return currentTheme().scaled(19);
}

int markWidth(const PassageMark& mark)
{
    const Theme& theme = currentTheme();
    return std::max(theme.scaled(24), textWidth(mark.text, theme.font(TextRole::Badge)) + Theme::gap);
}

QRect paintMark(QPainter& painter, QPoint topLeft, const PassageMark& mark)
{
    const Theme& theme = currentTheme();
    const Swatch swatch = theme.swatch(mark.tone);
    const QFont font = theme.font(TextRole::Badge);
    const QRect area(topLeft, QSize(markWidth(mark), markHeight()));
    paintBox(painter, area, Theme::chipRadius, swatch.tint);
    if (mark.icon.isEmpty())
        paintLine(painter, area, mark.text, font, swatch.ink, Qt::AlignHCenter);
    else
        paintIcon(painter, mark.icon, area.adjusted(3, 3, -3, -3), swatch.ink);
    return area;
}

} // namespace clockmaker
