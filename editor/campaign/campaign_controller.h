#pragma once

#include "core/game/dashboard/relations.h"
#include "core/game/dashboard/timeline.h"

#include <QObject>

class QMenu;

namespace clockmaker {
class InlineForm;
class OpenGame;
} // namespace clockmaker

namespace clockmaker::campaign {

/// Shared by the panels of one page: the displayed moment, and the commands that act on the game. It serves
/// one game under one revision of its design.
class CampaignController : public QObject {
    Q_OBJECT

public:
    /// Two parties by their records, the lower first.
    using Pair = std::pair<Value, Value>;

    /// There must be a current game.
    CampaignController(OpenGame& game, InlineForm& form, const DashboardPage& page,
                       QObject* parent = nullptr);

    OpenGame& openGame() const { return m_game; }
    Timeline& timeline() { return m_timeline; }

    /// Moves to the latest moment after the game has changed.
    void follow();
    void turnTo(qsizetype moment);
    /// Calls `show` now and after each changed(), for as long as `owner` lives.
    void keepShowing(QObject* owner, const std::function<void()>& show);
    qsizetype moment() const { return m_moment; }
    /// Whether the latest moment is shown. The game can be changed only then.
    bool isPresent() const { return m_moment == m_timeline.present(); }
    /// "Turn 7", or the opening.
    QString momentName() const;

    /// These are valid until the next changed().
    const PageValues& pageValues() const { return *m_pageValues; }
    const BoundPage& page() const { return m_pageValues->page(); }
    const game::Position& position() const { return m_pageValues->position(); }
    const Relations& relations();

    /// The pairs whose history is wanted, the latest last.
    const QList<Pair>& chosenPairs() const { return m_chosen; }
    void choosePair(Pair pair);

    bool clockRuns() const;
    /// The main button rolls any pending dice, or else advances the page's clock.
    bool canRun() const;
    QString runLabel() const;
    void run();

    /// Whether a role has an action at this index, and it can be started now.
    bool canStart(Role role, qsizetype index = 0, Value record = none) const;
    /// Starts an action, after asking for any subject or parameters that its flow still needs.
    void start(const BoundRole& action, Value record = none, Value target = none);
    /// Adds a role's actions that are available for a record, with a submenu if one takes a second record.
    void addActions(QMenu& menu, Role role, Value record = none);

    void correct(const QList<game::Amendment>& amendments);
    /// Adds the entry that opens the form for a record of the sheet in a role.
    void addCorrection(QMenu& menu, Role sheet, Value record);
    /// Asks for a new record, which starts as a copy of `model` if that is not none.
    void addRecord(Role sheet, Value model, Role ownerColumn, Value owner);
    void removeRecord(Role sheet, Value record);

signals:
    /// A different moment is shown, or the game has changed.
    void changed();
    void pairChosen();

private:
    OpenGame& m_game;
    InlineForm& m_form;
    Timeline m_timeline;
    qsizetype m_moment = 0;
    std::shared_ptr<const PageValues> m_pageValues;
    std::optional<Relations> m_relations;
    QList<Pair> m_chosen;
};

/// A menu that deletes itself when it closes.
QMenu* temporaryMenu(QWidget* parent);

} // namespace clockmaker::campaign
