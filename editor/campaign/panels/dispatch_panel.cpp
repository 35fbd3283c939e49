#include "core/game/dashboard/dispatches.h"
#include "editor/campaign/panels/looks.h"
#include "editor/campaign/panels/panels.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/surface.h"

#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace clockmaker::campaign {
namespace {

class DispatchPanel : public PanelCard {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::DispatchPanel)

public:
    DispatchPanel(CampaignController& controller, const QString& title)
        : PanelCard(title, 256), m_controller(controller),
          m_earlier(new Button(tr("The turn before"), Button::Look::Icon, "chevron-left")),
          m_later(new Button(tr("The turn after"), Button::Look::Icon, "chevron-right")), m_lines(vbox({}, 0))
    {
        heading().addControls({m_earlier, m_later});
        add({divider(), {scrolling(m_lines), 1}});
        connect(m_earlier, &Button::clicked, this,
                [this] { m_controller.turnTo(m_controller.moment() - 1); });
        connect(m_later, &Button::clicked, this, [this] { m_controller.turnTo(m_controller.moment() + 1); });
        controller.keepShowing(this, [this] { present(); });
    }

private:
    void present()
    {
        heading().setRemark(m_controller.momentName());
        m_earlier->setEnabled(m_controller.moment() > 0);
        m_later->setEnabled(!m_controller.isPresent());
        m_story = m_controller.timeline().storyAt(m_controller.moment());
        m_dispatches = dispatchesOf(m_controller.page().page(), m_story);
        // A clock other than the main one ticks many times in a turn, so the latest news matters most.
        if (m_controller.page().clock() != 0)
            std::ranges::reverse(m_dispatches);
        std::ranges::stable_sort(m_dispatches, {}, &Dispatch::weight);
        // The results of the player's last action come before the rest of the turn.
        std::ranges::stable_partition(
            m_dispatches, [this, move = m_controller.openGame().game()->lastMove()](const Dispatch& each) {
                return each.weight != Dispatch::Weight::Small && m_story[each.passage].lastEntry >= move;
            });
        m_showsAll = false;
        fill();
        findChild<QScrollArea*>()->verticalScrollBar()->setValue(0);
    }

    void fill()
    {
        constexpr qsizetype fewest = 5;
        constexpr qsizetype most = 16;
        constexpr qsizetype mostOfAll = 500;
        clearLayout(m_lines);
        addDue();
        const qsizetype weighty =
            m_dispatches.size() -
            std::ranges::count(m_dispatches, Dispatch::Weight::Small, &Dispatch::weight);
        const qsizetype shown = std::min(
            m_dispatches.size(), m_showsAll ? mostOfAll : std::min(weighty == 0 ? fewest : weighty, most));
        for (qsizetype index = 0; index < shown; ++index)
            addDispatch(m_dispatches[index]);
        if (const qsizetype rest = m_dispatches.size() - shown; rest > 0 && !m_showsAll) {
            auto* more =
                new Button(shown < weighty ? tr("Show %1 more").arg(rest)
                                           : tr("Show %n smaller matter(s)", nullptr, static_cast<int>(rest)),
                           Button::Look::Link, "chevron-down");
            m_lines->addWidget(widgetWith(hbox({{more, 0, Qt::AlignLeft}}, 0,
                                               {Theme::gap + Theme::smallGap, Theme::gap, 0, Theme::gap})));
            connect(more, &Button::clicked, this, [this] {
                m_showsAll = true;
                fill();
            });
        }
        if (m_lines->count() == 0) {
            Label* nothing = paragraph(tr("There is no news yet."), TextRole::Secondary);
            nothing->setMargin(Theme::gutter - 1);
            m_lines->addWidget(nothing);
        }
        m_lines->addStretch();
    }

    void addDue()
    {
        const PageValues& pageValues = m_controller.pageValues();
        const game::Position& position = pageValues.position();
        if (!m_controller.isPresent())
            return;
        if (position.state().over) {
            addLine(tr("The game is over."), TextRole::Strong, RoleBinding::Mark::Flag, nullptr);
            return;
        }
        if (const QString idle = pageValues.words(Role::IdleText).text;
            !idle.isEmpty() && !m_controller.clockRuns())
            addLine(idle, TextRole::Body, RoleBinding::Mark::None, nullptr);
        else if (m_controller.canRun() && position.request.wantsAnswer())
            addLine(tr("%1 is not over: there are dice to roll.").arg(m_controller.momentName()),
                    TextRole::Body, RoleBinding::Mark::Flag, nullptr);

        // More than a few share one line, so that the news stays in view.
        constexpr qsizetype mostLines = 2;
        QList<Value> parties = pageValues.records(Role::Parties);
        parties.removeIf(
            [&pageValues](Value party) { return pageValues.words(Role::Due, party).text.isEmpty(); });
        if (parties.size() > mostLines) {
            //: %1 is the first thing that is due, as a sentence: "Arder offers battle to Borath."
            const QString line = tr("%1 And %n more like it.", nullptr, static_cast<int>(parties.size() - 1));
            addDueLine(line.arg(pageValues.words(Role::Due, parties.first()).text), parties);
            return;
        }
        for (const Value party : std::as_const(parties))
            addDueLine(pageValues.words(Role::Due, party).text, {party});
    }

    void addDueLine(const QString& text, const QList<Value>& parties)
    {
        const PageValues& pageValues = m_controller.pageValues();
        auto* settle = new Button(tr("Settle"), Button::Look::Tinted);
        settle->setTone(Tone::Accent);
        settle->setRole(TextRole::Caption);
        settle->setAccessibleDescription(text);
        const auto isOpen = [&](const BoundRole& way) {
            return way.arguments > 1 || pageValues.offers(way, parties.first());
        };
        settle->setEnabled(parties.size() > 1 ||
                           std::ranges::any_of(pageValues.page().all(Role::DueAction), isOpen));
        connect(settle, &Button::clicked, this, [this, settle, parties] {
            QMenu* menu = temporaryMenu(this);
            for (const Value party : parties) {
                QMenu* ways = parties.size() == 1
                                  ? menu
                                  : menu->addMenu(plainMenuText(
                                        m_controller.pageValues().words(Role::Due, party).text));
                m_controller.addActions(*ways, Role::DueAction, party);
                ways->setEnabled(!ways->isEmpty());
            }
            menu->popup(pointUnder(settle));
        });
        addLine(text, TextRole::Control, pageValues.words(Role::Due, parties.first()).mark, settle);
    }

    void addLine(const QString& text, TextRole role, RoleBinding::Mark mark, Button* control,
                 QWidget* below = nullptr)
    {
        auto* line = new Surface(&Theme::card, Qt::BottomEdge);
        auto* grid = new QGridLayout(line);
        grid->setContentsMargins(Theme::gutter - 1, Theme::gap, Theme::gap, Theme::gap + 1);
        grid->setHorizontalSpacing(Theme::gap);
        grid->setVerticalSpacing(Theme::smallGap);
        const MarkLook look = lookOf(mark);
        auto* glyph = new Glyph(look.icon, look.tone);
        grid->addWidget(glyph, 0, 0, Qt::AlignVCenter);
        grid->addWidget(paragraph(text, role), 0, 1);
        grid->setColumnStretch(1, 1);
        if (control)
            grid->addWidget(control, 0, 2, Qt::AlignVCenter);
        if (below) {
            grid->addWidget(below, 1, 1, 1, 2);
            below->hide();
        }
        m_lines->addWidget(line);
    }

    void addDispatch(const Dispatch& dispatch)
    {
        auto* why = new Button(tr("why"), Button::Look::Link);
        why->setRole(TextRole::Caption);
        why->setAccessibleDescription(dispatch.text);
        auto* reasons = new Surface(&Theme::canvas);
        addLine(dispatch.text,
                dispatch.weight == Dispatch::Weight::Headline ? TextRole::Strong : TextRole::Body,
                dispatch.mark, why, reasons);
        connect(why, &Button::clicked, this, [this, dispatch, reasons] {
            if (!reasons->layout()) {
                reasons->setLayout(vbox({}, Theme::smallGap, padding(Theme::gap)));
                const QStringList said = whyOf(dispatch, m_controller.position().compiled->design, m_story);
                for (const QString& sentence :
                     said.isEmpty() ? QStringList{tr("You did this yourself.")} : said)
                    reasons->layout()->addWidget(paragraph(sentence, TextRole::Secondary, Tone::Plain));
            }
            reasons->setVisible(reasons->isHidden());
        });
    }

    CampaignController& m_controller;
    Button* m_earlier;
    Button* m_later;
    QVBoxLayout* m_lines;
    game::Story m_story;
    QList<Dispatch> m_dispatches;
    bool m_showsAll = false;
};

} // namespace

PanelCard* newDispatchPanel(CampaignController& controller, const QString& title)
{
    return new DispatchPanel(controller, title);
}

} // namespace clockmaker::campaign
