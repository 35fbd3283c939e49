#include "editor/kit/game/passage_mark.h"

#include "core/render/theme/painting.h"
#include "core/steps/step_kind.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/present_theme.h"

namespace clockmaker {

PassageMark markOf(const game::Passage& passage)
{
    // A passage of a story is labelled by its whole name, which its title repeats.
    constexpr qsizetype longestLabel = 4;
    using enum game::Passage::Kind;
    switch (passage.kind) {
    case Step:
        if (passage.label.size() > longestLabel)
            return {{}, toneOf(passage.stepKind), kindInfo(passage.stepKind).key};
        return {passage.label, toneOf(passage.stepKind), {}};
    case Turn:
    case Phase: return {{}, Tone::Plain, "clock"};
    case Event: return {{}, Tone::Plain, "wait"};
    case Note: return {{}, Tone::Accent, "note"};
    case Correction: return {{}, Tone::Caution, "edit"};
    case Fault: return {{}, Tone::Trouble, "warning"};
    case Remark: break;
    }
    return {{}, Tone::Plain, "info"};
}

int markWidth(const PassageMark& mark)
{
    const Theme& theme = presentTheme();
    return std::max(theme.scaled(24), textWidth(mark.text, theme.font(TextRole::Badge)) + Theme::gap);
}

QRect paintMark(QPainter& painter, QPoint topLeft, const PassageMark& mark)
{
    const Theme& theme = presentTheme();
    const Swatch swatch = theme.swatch(mark.tone);
    const QFont font = theme.font(TextRole::Badge);
    const QRect area(topLeft, QSize(markWidth(mark), theme.scaled(19)));
    paintBox(painter, area, Theme::chipRadius, swatch.tint);
    if (mark.icon.isEmpty())
        paintLine(painter, area, mark.text, font, swatch.ink, Qt::AlignHCenter);
    else
        paintIcon(painter, mark.icon, area.adjusted(3, 3, -3, -3), swatch.ink);
    return area;
}

} // namespace clockmaker
