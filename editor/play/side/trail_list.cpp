#include "editor/play/side/trail_list.h"

#include "core/game/trail_names.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/start_forms.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/play/side/trail_card.h"

#include <QMenu>

namespace clockmaker {
namespace {

/// Runaway trails may be thousands. The cards are those around the chosen one.
constexpr qsizetype mostTrailCards = 12;
/// With more, only the chosen one is shown in full.
constexpr qsizetype mostFullCards = 3;

} // namespace

TrailList::TrailList(OpenGame& game, InlineForm& form, QWidget* parent)
    : QWidget(parent), m_game(game), m_form(form),
      m_heading(new SectionHeading(tr("Trails"), TextRole::PanelTitle)), m_column(vbox({}, Theme::gap)),
      m_beyond(paragraph({}, TextRole::Secondary)), m_menu(new QMenu(this)),
      m_new(addAction(tr("Start a new trail…"), Qt::Key_Insert, this, &TrailList::askNew)),
      m_rename(addAction(tr("Rename the trail…"), Qt::Key_F2, this, &TrailList::askName)),
      m_merge(addAction(tr("Merge the trail into another…"), Qt::Key_M, this, &TrailList::askMerge)),
      m_close(addAction(tr("Close the trail"), Qt::Key_Delete, this,
                        [this] { m_game.attempt(game::CloseTrail{m_progress.chosen}); })),
      m_closeAll(
          addAction(tr("Close every trail"), Qt::SHIFT | Qt::Key_Delete, &game, &OpenGame::closeEveryTrail)),
      m_closeAllButton(new Button(m_closeAll)), m_mergeButton(new Button(m_merge, Button::Look::Link)),
      m_menuButton(newButton(
          tr("Rename or close the trail"), this, [this] { m_menu->popup(pointUnder(m_menuButton)); },
          Button::Look::Icon, "more"))
{
    m_new->setIconText(tr("New"));
    m_merge->setIconText(tr("Merge"));
    m_close->setAutoRepeat(false);
    m_menu->addActions({m_rename, m_merge, m_close, m_closeAll});
    m_heading->addControls({new Button(m_new, Button::Look::Link), m_mergeButton, m_menuButton});
    setLayout(vbox({m_heading, m_closeAllButton, m_column, m_beyond}, Theme::smallGap));
}

void TrailList::present(const scene::Progress& progress)
{
    m_progress = progress;
    const auto count = static_cast<int>(progress.openTrails.size());
    m_heading->setRemark(count == 0 ? tr("none open") : tr("%n open", nullptr, count));
    m_closeAllButton->setVisible(count > mostTrailCards);
    m_mergeButton->setVisible(count > 1);
    m_menuButton->setVisible(count == 1 && !progress.listsTrails);
    presentCards();

    const bool isOpen = std::ranges::count(progress.openTrails, progress.chosen) > 0;
    m_new->setEnabled(progress.canStartTrail);
    m_rename->setEnabled(isOpen);
    m_close->setEnabled(isOpen);
    m_closeAll->setEnabled(count > 0);
    m_merge->setEnabled(isOpen && count > 1);
}

void TrailList::presentCards()
{
    const std::vector<scene::Trail>& trails = m_progress.trails;
    const qsizetype count = m_progress.listsTrails ? std::ssize(trails) : 0;
    const bool areMany = count > mostFullCards;
    const qsizetype shown = std::min(count, mostTrailCards);
    const qsizetype chosen = std::ranges::find(trails, m_progress.chosen, &scene::Trail::id) - trails.begin();
    const qsizetype first =
        chosen >= count ? 0 : std::clamp<qsizetype>(chosen - (shown / 2), 0, count - shown);
    showFirst(m_cards, shown, [this](qsizetype) {
        auto* card = new TrailCard(m_game, m_menu);
        connect(card, &TrailCard::chosen, this, &TrailList::choose);
        m_column->addWidget(card);
        return card;
    });
    const TrailCard::Look others = areMany ? TrailCard::Look::Brief : TrailCard::Look::Usual;
    for (qsizetype index = 0; index < shown; ++index)
        m_cards.at(index)->present(trails[first + index],
                                   first + index == chosen ? TrailCard::Look::Chosen : others);
    const auto beyond = static_cast<int>(count == 0 ? 0 : std::ssize(m_progress.openTrails) - shown);
    m_beyond->setTextOrHide(beyond > 0 ? tr("And %n more: the arrow keys reach them.", nullptr, beyond)
                                       : QString());
}

void TrailList::chooseBeside(int direction)
{
    const std::vector<engine::TrailId>& open = m_progress.openTrails;
    if (const qsizetype count = std::ssize(open); count > 0)
        choose(open[(std::ranges::find(open, m_progress.chosen) - open.begin() + count + direction) % count]);
}

QWidget* TrailList::chosenCard() const
{
    const auto found = std::ranges::find(m_cards, m_progress.chosen, &TrailCard::trail);
    return m_progress.trails.size() < 2 || found == m_cards.end() || (*found)->isHidden() ? nullptr : *found;
}

void TrailList::choose(engine::TrailId trail)
{
    const game::Position& position = m_game.game()->position();
    const engine::Frame* frame = position.frameOf(trail);
    if (frame && frame->status == engine::Frame::Status::Ready && position.request.trail != trail)
        m_game.attempt(game::SwitchTrail{trail});
    else
        emit chosen(trail);
}

void TrailList::askNew()
{
    FormField flows{tr("Flow"), {}};
    for (const FlowSymbol& flow : m_game.game()->position().symbols().flows)
        flows.choices << FormField::Choice{flow.title, QString::number(flow.id.value)};
    const FormField step{tr("At step (empty for its start)"), {}};
    m_form.ask(
        tr("Start a new trail"), {flows, step}, tr("Start"), [this](const QStringList& values) -> Failure {
            const Flow* flow = findById(m_game.game()->compiled().design.flows, FlowId{values[0].toUInt()});
            const QString label = values[1].trimmed();
            const Step* from = flow ? findStepByLabel(*flow, label) : nullptr;
            if (!flow || (!from && !label.isEmpty()))
                return Error{tr("That flow has no step “%1”.").arg(label)};
            return completeStart(m_form, m_game.game()->position(), displayName(*flow),
                                 {.flow = flow->id, .step = from ? from->id : StepId{}},
                                 [this](const game::Start& start) { return m_game.play(start); });
        });
}

void TrailList::askName()
{
    const FormField name{tr("Name"), game::trailName(m_game.game()->position(), m_progress.chosen)};
    m_form.ask(tr("Rename the trail"), {name}, tr("Rename"),
               [this, trail = m_progress.chosen](const QStringList& values) {
                   return m_game.play(game::RenameTrail{trail, values[0]});
               });
}

void TrailList::askMerge()
{
    const game::Position& position = m_game.game()->position();
    FormField into{tr("The trail that carries on"), {}};
    for (const game::Trail& trail : game::trailsOf(position)) {
        if (trail.id != m_progress.chosen)
            into.choices << FormField::Choice{trail.name, QString::number(static_cast<int>(trail.id))};
    }
    m_form.ask(tr("Merge “%1” into another trail").arg(game::trailName(position, m_progress.chosen)), {into},
               tr("Merge"), [this, trail = m_progress.chosen](const QStringList& values) {
                   return m_game.play(game::MergeTrails{trail, engine::TrailId{values[0].toInt()}});
               });
}

} // namespace clockmaker
