#include "core/game/dashboard/armies.h"
#include "editor/campaign/panels/commander_card.h"
#include "editor/campaign/panels/looks.h"
#include "editor/campaign/panels/panels.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

namespace clockmaker::campaign {
namespace {

class HitSheetsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::HitSheetsPanel)

public:
    explicit HitSheetsPanel(CampaignController& controller) : m_controller(controller), m_column(vbox({}, 2))
    {
        setLayout(m_column);
        controller.keepShowing(this, [this] { present(); });
    }

private:
    struct SideView {
        SectionHeading* heading = nullptr;
        QList<Button*> buttons;
        QList<CommanderCard*> cards;
    };

    void present()
    {
        const QList<Army> armies = armiesOf(m_controller.pageValues());
        QList<std::pair<Value, qsizetype>> shape;
        for (const Army& army : armies)
            shape.append({army.side, army.divisions.size()});
        if (std::exchange(m_shape, shape) != shape)
            rebuild(armies);

        for (qsizetype side = 0; side < armies.size(); ++side) {
            const Army& army = armies[side];
            const SideView& view = m_sides[side];
            QStringList remarks{army.caption};
            if (army.testsDue > 0)
                remarks.prepend(tr("%n test(s) due", nullptr, countOf(army.testsDue)));
            remarks.removeAll(QString());
            view.heading->setTitle(army.name);
            view.heading->setRemark(remarks.join(QStringLiteral(" · ")));
            for (qsizetype index = 0; index < view.buttons.size(); ++index)
                view.buttons[index]->setVisible(m_controller.canStart(Role::SideAction, index, army.side));
            for (qsizetype index = 0; index < view.cards.size(); ++index)
                view.cards[index]->present(army.divisions[index]);
        }
    }

    void rebuild(const QList<Army>& armies)
    {
        constexpr int abreast = 3;
        clearLayout(m_column);
        m_sides.clear();
        if (armies.isEmpty()) {
            const QString idle = m_controller.pageValues().words(Role::IdleText).text;
            Label* nobody = paragraph(idle.isEmpty() ? tr("No commander has a side.") : idle, TextRole::Row,
                                      Tone::Secondary);
            nobody->setAlignment(Qt::AlignCenter);
            nobody->setMargin(4 * Theme::gutter);
            m_column->addWidget(nobody);
        }
        for (const Army& army : armies) {
            SideView& view = m_sides.emplace_back(SideView{new SectionHeading({}, TextRole::PanelTitle)});
            followTheme(view.heading, [heading = view.heading](const Theme& theme) {
                heading->setFixedHeight(theme.scaled(32));
            });
            if (m_sides.size() == 1)
                addLegend(*view.heading);
            if (m_sides.size() == armies.size())
                view.heading->addControl(
                    elidedLabel(m_controller.pageValues().text(*m_controller.page().find(Role::Threshold)),
                                TextRole::Secondary));
            for (const BoundRole& action : m_controller.page().all(Role::SideAction)) {
                Button* button = view.buttons.emplace_back(new Button(action.label, Button::Look::Link));
                view.heading->addControl(button);
                connect(button, &Button::clicked, this,
                        [this, action, side = army.side] { m_controller.start(action, side); });
            }
            auto* cards = new QWidget;
            auto* grid = new QGridLayout(cards);
            grid->setContentsMargins({});
            grid->setSpacing(Theme::gutter);
            for (int column = 0; column < abreast; ++column)
                grid->setColumnStretch(column, 1);
            for (int index = 0; index < army.divisions.size(); ++index) {
                CommanderCard* card = view.cards.emplace_back(new CommanderCard(m_controller));
                card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
                grid->addWidget(card, index / abreast, index % abreast);
            }
            addItems(m_column, {view.heading, cards});
        }
    }

    void addLegend(SectionHeading& heading)
    {
        const auto add = [&heading](const QString& meaning, Stand stand) {
            if (!meaning.isEmpty())
                heading.addControl(new LegendKey(
                    meaning, 16, [stand](QPainter& painter, const Theme& theme, const QRectF& area) {
                        paintStand(painter, theme, area, stand);
                    }));
        };
        const PageValues& pageValues = m_controller.pageValues();
        add(pageValues.page().find(Role::UnitCommander) ? tr("In the field") : QString(), Stand::InField);
        add(pageValues.label(Role::UnitFled), Stand::Fled);
        add(pageValues.label(Role::UnitRallying), Stand::Rallying);
        add(pageValues.label(Role::UnitDestroyed), Stand::Destroyed);
    }

    CampaignController& m_controller;
    QVBoxLayout* m_column;
    QList<SideView> m_sides;
    /// Each side's record and number of cards. While these stay the same, so do the widgets and their focus.
    std::optional<QList<std::pair<Value, qsizetype>>> m_shape;
};

} // namespace

QWidget* newHitSheetsPanel(CampaignController& controller)
{
    return new HitSheetsPanel(controller);
}

} // namespace clockmaker::campaign
