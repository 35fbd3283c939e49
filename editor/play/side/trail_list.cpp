#include "editor/play/side/trail_list.h"

#include "core/game/play_scene.h"
#include "core/model/lookup.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/game_forms.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/play/side/trail_card.h"

#include <QMenu>

namespace clockmaker {
namespace {

/// Runaway trails may be thousands. The cards are those around the chosen one.
constexpr qsizetype mostTrailCards = 12;

} // namespace

TrailList::TrailList(OpenGame& game, InlineForm& form, QWidget* parent)
    : QWidget(parent), m_game(game), m_form(form),
      m_heading(new SectionHeading(tr("Trails"), TextRole::PanelTitle)),
      m_column(vbox({}, Theme::gap + Theme::smallGap)), m_beyond(paragraph({}, TextRole::Secondary)),
      m_menu(new QMenu(this)),
      m_new(addAction(tr("Start a new trail…"), Qt::Key_Insert, this, &TrailList::askNew)),
      m_rename(addAction(tr("Rename the trail…"), Qt::Key_F2, this, &TrailList::askName)),
      m_merge(addAction(tr("Merge the trail into another…"), Qt::Key_M, this, &TrailList::askMerge)),
      m_close(addAction(tr("Close the trail"), Qt::Key_Delete, this,
                        [this] { m_game.attempt(game::CloseTrail{m_chosen}); })),
      m_closeAll(
          addAction(tr("Close every trail"), Qt::SHIFT | Qt::Key_Delete, &game, &OpenGame::closeEveryTrail)),
      m_closeAllButton(new Button(m_closeAll))
{
    m_new->setIconText(tr("New"));
    m_merge->setIconText(tr("Merge"));
    m_menu->addActions({m_rename, m_merge, m_close, m_closeAll});
    m_heading->addControls({new Button(m_new, Button::Look::Link), new Button(m_merge, Button::Look::Link)});
    setLayout(vbox({m_heading, m_closeAllButton, m_column, m_beyond}));
}

void TrailList::present(const PlayScene& scene)
{
    m_chosen = scene.chosen;
    m_trails.clear();
    for (const game::Trail& trail : scene.trails)
        m_trails << trail.id;
    const qsizetype shown = std::min(m_trails.size(), mostTrailCards);
    const qsizetype first =
        std::clamp<qsizetype>(m_trails.indexOf(m_chosen) - (shown / 2), 0, m_trails.size() - shown);
    showFirst(m_cards, shown, [this](qsizetype) {
        auto* card = new TrailCard(m_game, m_menu);
        connect(card, &TrailCard::chosen, this, &TrailList::choose);
        m_column->addWidget(card);
        return card;
    });
    for (qsizetype index = 0; index < shown; ++index)
        m_cards.at(index)->present(scene, scene.trails[first + index]);
    const auto beyond = static_cast<int>(m_trails.size() - shown);
    m_beyond->setText(tr("And %n more: the arrow keys reach them.", nullptr, beyond));
    m_beyond->setVisible(beyond > 0);
    m_closeAllButton->setVisible(beyond > 0);
    m_heading->setRemark(m_trails.isEmpty() ? tr("none open")
                                            : tr("%n open", nullptr, static_cast<int>(m_trails.size())));

    const bool isOpen = m_trails.contains(m_chosen);
    m_new->setEnabled(!scene.position.state().over && !scene.position.symbols().flows.isEmpty());
    m_rename->setEnabled(isOpen);
    m_close->setEnabled(isOpen);
    m_closeAll->setEnabled(!m_trails.isEmpty());
    m_merge->setEnabled(isOpen && m_trails.size() > 1);
}

void TrailList::chooseBeside(int direction)
{
    if (const qsizetype count = m_trails.size(); count > 0)
        choose(m_trails.at((std::max<qsizetype>(0, m_trails.indexOf(m_chosen)) + count + direction) % count));
}

QWidget* TrailList::chosenCard() const
{
    const auto found = std::ranges::find(m_cards, m_chosen, &TrailCard::trail);
    return found == m_cards.end() || (*found)->isHidden() ? nullptr : *found;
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
    const FormField name{tr("Name"), game::trailName(m_game.game()->position(), m_chosen)};
    m_form.ask(tr("Rename the trail"), {name}, tr("Rename"),
               [this, trail = m_chosen](const QStringList& values) {
                   return m_game.play(game::RenameTrail{trail, values[0]});
               });
}

void TrailList::askMerge()
{
    const game::Position& position = m_game.game()->position();
    FormField into{tr("The trail that carries on"), {}};
    for (const game::Trail& trail : game::trailsOf(position)) {
        if (trail.id != m_chosen)
            into.choices << FormField::Choice{trail.name, QString::number(static_cast<int>(trail.id))};
    }
    m_form.ask(tr("Merge “%1” into another trail").arg(game::trailName(position, m_chosen)), {into},
               tr("Merge"), [this, trail = m_chosen](const QStringList& values) {
                   return m_game.play(game::MergeTrails{trail, engine::TrailId{values[0].toInt()}});
               });
}

} // namespace clockmaker
