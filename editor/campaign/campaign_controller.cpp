#include "editor/campaign/campaign_controller.h"

#include "core/game/clocks.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/game_forms.h"
#include "editor/kit/game/start_forms.h"
#include "editor/kit/widgets/plain_text.h"

#include <QMenu>

#include <algorithm>

namespace clockmaker::campaign {
namespace {

/// The record that a target belongs to, under which a long list of them is grouped; or nothing.
QString groupOfTarget(const game::Position& position, Type type, Value target)
{
    for (const ValueSymbol& column : position.symbols().tables[type.index].columns) {
        if (column.type.kind == Type::Kind::Record && column.type != type && column.hiddenWhen.isEmpty())
            return position.display(column.type, position.valueOf(column, type.index, target));
    }
    return {};
}

} // namespace

CampaignController::CampaignController(OpenGame& game, InlineForm& form, const DashboardPage& page,
                                       QObject* parent)
    : QObject(parent), m_game(game), m_form(form), m_timeline(page)
{
    follow();
}

void CampaignController::follow()
{
    m_timeline.follow(*m_game.game());
    turnTo(m_timeline.present());
}

void CampaignController::turnTo(qsizetype moment)
{
    m_moment = std::clamp<qsizetype>(moment, 0, m_timeline.present());
    m_pageValues = m_timeline.pageValuesAt(m_moment);
    m_relations.reset();
    emit changed();
}

void CampaignController::keepShowing(QObject* owner, const std::function<void()>& show)
{
    connect(this, &CampaignController::changed, owner, show);
    show();
}

QString CampaignController::momentName() const
{
    return m_moment == 0 ? tr("The opening")
                         : game::turnName(*position().compiled, 0, m_timeline.turnAt(m_moment));
}

const Relations& CampaignController::relations()
{
    if (!m_relations)
        m_relations =
            relationsOf(*m_pageValues, m_moment == 0 ? nullptr : m_timeline.pageValuesAt(m_moment - 1).get());
    return *m_relations;
}

void CampaignController::choosePair(Pair pair)
{
    constexpr qsizetype mostPairs = 2;
    m_chosen.removeAll(pair);
    m_chosen << pair;
    if (m_chosen.size() > mostPairs)
        m_chosen.removeFirst();
    emit pairChosen();
}

bool CampaignController::clockRuns() const
{
    return game::clockRuns(position(), page().clock());
}

bool CampaignController::canRun() const
{
    if (!isPresent() || position().state().over || m_game.isAutoplaying())
        return false;
    if (position().request.wantsAnswer())
        return !position().request.isForPlayer();
    return clockRuns();
}

QString CampaignController::runLabel() const
{
    const QString own = m_pageValues->words(Role::RunLabel).text;
    return own.isEmpty() ? tr("Next %1").arg(game::turnWord(*position().compiled, page().clock())) : own;
}

void CampaignController::run()
{
    if (!canRun())
        return;
    if (position().request.wantsAnswer())
        m_game.autoplay(game::Autoplay::Reach::Turn, {.dice = true});
    else
        m_game.attempt(game::NextTurn{position().symbols().clocks[page().clock()].id});
}

bool CampaignController::canStart(Role role, qsizetype index, Value record) const
{
    const QList<BoundRole>& actions = page().all(role);
    return isPresent() && index < actions.size() && m_pageValues->offers(actions[index], record);
}

void CampaignController::start(const BoundRole& action, Value record, Value target)
{
    const game::Start operation = m_pageValues->start(action, record, target);
    const auto play = [&game = m_game](const game::Start& complete) { return game.play(complete); };
    const Failure failure =
        target == none ? completeStart(m_form, position(), action.label, operation, play) : play(operation);
    if (failure)
        emit m_game.told(failure->message);
}

void CampaignController::addActions(QMenu& menu, Role role, Value record)
{
    constexpr qsizetype longList = 12;
    for (const BoundRole& action : page().all(role)) {
        if (action.arguments < 2) {
            if (m_pageValues->offers(action, record))
                menu.addAction(plainMenuText(action.label), this,
                               [this, action, record] { start(action, record); });
            continue;
        }
        const QList<Value> targets = m_pageValues->targets(action, record);
        QMenu* list = targets.isEmpty() ? nullptr : menu.addMenu(plainMenuText(action.label));
        const Type type = action.flow->parameters.first().type;
        QHash<QString, QMenu*> groups{{QString(), list}};
        for (const Value target : targets) {
            const QString group =
                targets.size() > longList ? groupOfTarget(position(), type, target) : QString();
            if (!groups.contains(group))
                groups.insert(group, list->addMenu(plainMenuText(group)));
            groups[group]->addAction(plainMenuText(position().display(type, target)), this,
                                     [this, action, record, target] { start(action, record, target); });
        }
    }
}

void CampaignController::correct(const QList<game::Amendment>& amendments)
{
    m_game.attempt(game::Correction{amendments});
}

void CampaignController::addCorrection(QMenu& menu, Role sheet, Value record)
{
    menu.addAction(tr("Correct by hand…"), this, [this, sheet, record] {
        askToCorrectRecord(m_form, m_game, page().find(sheet)->table, record,
                           m_pageValues->name(sheet, record));
    });
}

void CampaignController::addRecord(Role sheet, Value model, Role ownerColumn, Value owner)
{
    const int table = page().find(sheet)->table;
    const BoundRole* owning = page().find(ownerColumn);
    QHash<ItemId, Value> suggested;
    for (const ValueSymbol& column : position().symbols().tables[table].columns) {
        if (owning && owning->column == &column)
            suggested[column.id] = owner;
        else if (model != none && column.type.kind == Type::Kind::Record)
            suggested[column.id] = position().valueOf(column, table, model);
    }
    askForNewRecord(m_form, m_game, table, suggested);
}

void CampaignController::removeRecord(Role sheet, Value record)
{
    correct({game::DropRecord{position().symbols().tables[page().find(sheet)->table].id, record}});
}

QMenu* temporaryMenu(QWidget* parent)
{
    auto* menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    return menu;
}

} // namespace clockmaker::campaign
