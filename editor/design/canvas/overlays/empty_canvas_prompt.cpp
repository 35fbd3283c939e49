#include "editor/design/canvas/overlays/empty_canvas_prompt.h"

#include "core/base/tr.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"

#include <QGridLayout>

namespace clockmaker {

Card* newEmptyCanvasPrompt(const std::function<void(StepKind)>& choose)
{
    auto* kinds = new QGridLayout;
    kinds->setContentsMargins(0, Theme::gap, 0, Theme::gap);
    kinds->setHorizontalSpacing(Theme::gutter);
    kinds->setVerticalSpacing(Theme::gap);
    kinds->setColumnStretch(1, 1);
    for (const StepKind kind : allStepKinds) {
        const StepKindInfo& info = kindInfo(kind);
        auto* button =
            newButton(info.title, kinds, [choose, kind] { choose(kind); }, Button::Look::Tinted, info.key);
        button->setTone(toneOf(kind));
        button->setKeyCap(QKeySequence(info.shortcut).toString());
        kinds->addWidget(button, static_cast<int>(kind), 0);
        kinds->addWidget(elidedLabel(info.purpose, TextRole::Body), static_cast<int>(kind), 1);
    }
    auto* card = new Card;
    card->setAttribute(Qt::WA_NoMousePropagation);
    card->add({new Label(Tr::tr("Begin with a step"), TextRole::Heading), kinds,
               elidedLabel(Tr::tr("Then drag from a row to empty ground, and the next step appears there."),
                           TextRole::Secondary)});
    return card;
}

} // namespace clockmaker
