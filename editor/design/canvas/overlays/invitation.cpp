#include "editor/design/canvas/overlays/invitation.h"

#include "core/steps/step_kind.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"

#include <QGridLayout>

namespace clockmaker {

Invitation::Invitation(QWidget* parent) : Card(parent)
{
    setAttribute(Qt::WA_NoMousePropagation);
    column()->addWidget(new Label(tr("Begin with a step"), TextRole::Heading));
    auto* kinds = new QGridLayout;
    kinds->setContentsMargins(0, Theme::gap, 0, Theme::gap);
    kinds->setHorizontalSpacing(Theme::gutter);
    kinds->setVerticalSpacing(Theme::gap);
    kinds->setColumnStretch(1, 1);
    for (const StepKind kind : allStepKinds) {
        const StepKindInfo& info = kindInfo(kind);
        auto* button = new Button(info.title, Button::Look::Tinted, info.key);
        button->setTone(toneOf(kind));
        button->setKeyCap(QKeySequence(info.shortcut).toString());
        connect(button, &Button::clicked, this, [this, kind] { emit chosen(kind); });
        auto* purpose = new Label(info.purpose);
        purpose->setElided(true);
        kinds->addWidget(button, static_cast<int>(kind), 0);
        kinds->addWidget(purpose, static_cast<int>(kind), 1);
    }
    column()->addLayout(kinds);
    auto* hint = new Label(tr("Then drag from a row to empty ground, and the next step appears there."),
                           TextRole::Secondary);
    hint->setElided(true);
    column()->addWidget(hint);
}

} // namespace clockmaker
