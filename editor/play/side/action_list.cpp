#include "editor/play/side/action_list.h"

#include "editor/document/open_game.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/game/start_forms.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"

#include <QAction>

namespace clockmaker {
namespace {

constexpr qsizetype mostActionsInView = 3;

} // namespace

ActionList::ActionList(OpenGame& game, InlineForm& form, QWidget* parent)
    : QWidget(parent), m_game(game), m_form(form),
      m_choose(addAction(tr("Take an action…"), Qt::Key_A, this, &ActionList::askWhich)),
      m_column(vbox({}, Theme::smallGap))
{
    m_choose->setAutoRepeat(false);
    auto* all = new Button(m_choose, Button::Look::Link);
    all->showKeys(m_choose->shortcut());
    auto* heading = new SectionHeading(tr("Actions"), TextRole::PanelTitle);
    heading->addControl(all);
    m_column->addWidget(heading);
    setLayout(m_column);
    hide();
}

void ActionList::present(const scene::Progress& progress)
{
    m_highestKey = progress.highestActionKey;
    m_choose->setEnabled(!progress.actions.empty());
    if (progress.actions == m_actions)
        return;
    m_actions = progress.actions;
    const qsizetype count = std::ssize(m_actions);
    const qsizetype shown = std::min(count, mostActionsInView);
    showFirst(m_buttons, shown, [this](qsizetype index) {
        Button* button = newButton({}, this, [this, index] {
            if (const Failure failure = makeWithForm(m_form, m_game, scene::Move(m_actions.at(index).move)))
                emit m_game.told(failure->message);
        });
        m_column->addWidget(button);
        return button;
    });
    const QString letter = m_choose->shortcut().toString(QKeySequence::NativeText);
    for (qsizetype index = 0; index < shown; ++index) {
        m_buttons.at(index)->setText(toQt(m_actions[index].label));
        m_buttons.at(index)->setKeyCap(letter + u' ' + toQt(m_actions[index].key));
    }
    //: Lists the actions that are not in view.
    m_choose->setIconText(count > shown ? tr("%n more", nullptr, static_cast<int>(count - shown))
                                        : tr("Choose"));
    setVisible(count > 0);
}

int ActionList::heightOfHeading() const
{
    return m_column->itemAt(0)->sizeHint().height();
}

void ActionList::askWhich()
{
    scene::Form::Field which{.highestKey = m_highestKey};
    which.choices.reserve(m_actions.size());
    for (const scene::Offer& action : m_actions)
        which.choices.push_back({action.label, std::to_string(which.choices.size()), action.key});
    askForm(m_form, {tr("Take an action").toStdString(), {which}},
            [this, actions = m_actions](const QStringList& values) {
                return makeWithForm(m_form, m_game, actions.at(values[0].toUInt()).move);
            });
}

} // namespace clockmaker
