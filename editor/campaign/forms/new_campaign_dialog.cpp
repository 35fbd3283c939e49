#include "editor/campaign/forms/new_campaign_dialog.h"

#include "core/game/dashboard/relations.h"
#include "core/model/lookup.h"
#include "editor/document/open_game.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/surface.h"

#include <QColorDialog>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPixmap>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTableWidget>
#include <QToolButton>

namespace clockmaker::campaign {
namespace {

PageValues openingOfDesign(const Document& document)
{
    const QList<DashboardPage>& pages = document.design().dashboard->pages;
    const auto found =
        std::ranges::find_if(pages, [](const DashboardPage& page) { return bindingOf(page, Role::Parties); });
    return {std::make_shared<const BoundPage>(document.compiled(),
                                              found == pages.end() ? DashboardPage{} : *found),
            game::Position(document.compiled(), 0)};
}

QString unusedCampaignName(const OpenProject& project)
{
    for (int number = 1;; ++number) {
        QString name = NewCampaignDialog::tr("Campaign %1").arg(number);
        if (std::ranges::find(project.games(), name, &GameInfo::name) == project.games().end())
            return name;
    }
}

/// Hues that stay far apart however many are asked for.
QString colourForPosition(int index)
{
    constexpr int goldenAngle = 137;
    return QColor::fromHsl(index * goldenAngle % 360, 150, 105).name();
}

/// A line for each party of a set-up: its colour, name, player and envoys' dice. It edits the set-up in
/// place.
class PartyList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::PartyList)

public:
    /// Both must outlive it.
    PartyList(SetUp& setUp, const BoundPage& page) : m_setUp(setUp), m_page(page), m_grid(new QGridLayout)
    {
        setLayout(vbox({m_grid, Stretch{0}}));
        m_grid->setColumnStretch(1, 2);
        m_grid->setColumnStretch(2, 1);
        m_grid->setColumnStretch(3, 1);
        present();
    }

    /// Call it when the number of parties has changed.
    void present()
    {
        constexpr int longestName = 60;
        clearLayout(m_grid);
        const auto place = [this](QWidget* field, int index, int column, const QString& caption) {
            if (index == 0)
                m_grid->addWidget(new Label(caption, TextRole::Caption), 0, column);
            field->setAccessibleName(
                tr("%1 %2", "a caption and a line's number").arg(caption).arg(index + 1));
            m_grid->addWidget(field, index + 1, column);
        };
        for (int index = 0; index < m_setUp.parties.size(); ++index) {
            const SetUp::Party party = m_setUp.parties[index];
            if (m_page.find(Role::PartyColour))
                place(colourButton(index), index, 0, tr("Colour"));
            auto* name = new QLineEdit(party.name);
            name->setMaxLength(longestName);
            connect(name, &QLineEdit::textEdited, this,
                    [this, index](const QString& text) { m_setUp.parties[index].name = text; });
            place(name, index, 1, tr("Name"));
            if (m_page.find(Role::PartyPlayed)) {
                auto* player = new QComboBox;
                player->addItems({tr("The program"), tr("You")});
                player->setCurrentIndex(party.played ? 1 : 0);
                connect(player, &QComboBox::currentIndexChanged, this,
                        [this, index](int choice) { m_setUp.parties[index].played = choice == 1; });
                place(player, index, 2, tr("Played by"));
            }
            if (m_page.find(Role::EnvoyDie)) {
                auto* dice = new QLineEdit(party.dice);
                connect(dice, &QLineEdit::textEdited, this,
                        [this, index](const QString& text) { m_setUp.parties[index].dice = text; });
                place(dice, index, 3, tr("%1, by their dice").arg(m_page.find(Role::Envoys)->label));
            }
        }
    }

private:
    QWidget* colourButton(int index)
    {
        auto* button = new QToolButton;
        const auto take = [this, button, index](const QColor& colour) {
            m_setUp.parties[index].colour = colour.name();
            QPixmap swatch(currentTheme().scaled(32), currentTheme().scaled(18));
            swatch.fill(colour);
            button->setIcon(swatch);
            button->setIconSize(swatch.size());
        };
        const QColor given(m_setUp.parties[index].colour);
        take(given.isValid() ? given : QColor(colourForPosition(index)));
        connect(button, &QToolButton::clicked, this, [this, index, take] {
            if (const QColor chosen = QColorDialog::getColor(QColor(m_setUp.parties[index].colour), this);
                chosen.isValid())
                take(chosen);
        });
        return button;
    }

    SetUp& m_setUp;
    const BoundPage& m_page;
    QGridLayout* m_grid;
};

/// Every pair's starting level, with a tick for neighbours. It edits the set-up in place.
class TieTable : public QTableWidget {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::campaign::TieTable)

public:
    /// The set-up must outlive it.
    TieTable(SetUp& setUp, bool hasNeighbours) : m_setUp(setUp), m_hasNeighbours(hasNeighbours)
    {
        setAccessibleName(tr("Opening levels"));
        setSelectionMode(SingleSelection);
        setTabKeyNavigation(false);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        horizontalHeader()->setMinimumSectionSize(currentTheme().scaled(72));
        connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) {
            const int first = cell->row();
            const int second = cell->column();
            m_setUp.ties[{std::min(first, second), std::max(first, second)}] = {
                cell->text().trimmed(), cell->checkState() == Qt::Checked};
            fillCell(second, first);
        });
    }

    void present()
    {
        const auto count = static_cast<int>(m_setUp.parties.size());
        QStringList names;
        for (const SetUp::Party& party : std::as_const(m_setUp.parties))
            names << party.name;
        setRowCount(count);
        setColumnCount(count);
        setHorizontalHeaderLabels(names);
        setVerticalHeaderLabels(names);
        for (int first = 0; first < count; ++first) {
            for (int second = 0; second < count; ++second)
                fillCell(first, second);
        }
    }

protected:
    /// Takes up the parties as they now are.
    void showEvent(QShowEvent* event) override
    {
        present();
        QTableWidget::showEvent(event);
    }

private:
    void fillCell(int first, int second)
    {
        const QSignalBlocker quiet(this);
        const SetUp::Tie tie = m_setUp.ties.value({std::min(first, second), std::max(first, second)});
        auto* cell = new QTableWidgetItem(tie.level);
        if (first == second)
            cell->setFlags(Qt::NoItemFlags);
        else if (m_hasNeighbours)
            cell->setCheckState(tie.neighbours ? Qt::Checked : Qt::Unchecked);
        setItem(first, second, cell);
    }

    SetUp& m_setUp;
    bool m_hasNeighbours;
};

} // namespace

NewCampaignDialog::NewCampaignDialog(OpenGame& game, QWidget* parent)
    : Dialog(parent), m_game(game), m_opening(openingOfDesign(game.project().document())),
      m_setUp(setUpOf(m_opening)), m_name(new QLineEdit(unusedCampaignName(game.project()))),
      m_tabs(new ModeTabs(tr("Parts of the set-up"))), m_pages(new QStackedWidget),
      m_refusal(new InlineMessage)
{
    setWindowTitle(tr("New campaign"));
    QHBoxLayout* top = hbox({{captioned(tr("Name of the campaign"), m_name), 3}}, Theme::gutter);
    if (!m_setUp.parties.isEmpty())
        addPartyPages(*top);
    addSettingsPage();
    if (m_tabs->count() == 0)
        m_tabs->hide();
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);

    Button* begin = newAcceptButton(tr("Begin the campaign"));
    begin->setDefault(true);
    setContentsMargins(padding(Theme::gap, 0));
    setContent({new Label(windowTitle(), TextRole::Heading),
                top,
                m_tabs,
                {m_pages, 1},
                m_refusal,
                hbox({Stretch{}, newRejectButton(tr("Cancel")), begin})},
               {780, m_pages->count() == 0 ? 0 : 600});
    m_name->setFocus();
}

void NewCampaignDialog::addPage(const QString& title, const QString& advice, QWidget* page)
{
    m_tabs->addTab(plainMenuText(title));
    m_pages->addWidget(widgetWith(vbox({paragraph(advice, TextRole::Secondary), {page, 1}})));
}

void NewCampaignDialog::addPartyPages(QHBoxLayout& top)
{
    const BoundPage& page = m_opening.page();
    const QString title = m_opening.position().symbols().tables[page.find(Role::Parties)->table].title;
    m_setUp = resized(m_setUp, std::max(m_setUp.parties.size(), SetUp::fewestParties), m_opening);
    auto* count = new QSpinBox;
    count->setRange(SetUp::fewestParties, SetUp::mostParties);
    count->setValue(static_cast<int>(m_setUp.parties.size()));
    count->setKeyboardTracking(false);
    top.addWidget(captioned(tr("How many"), count), 1);
    auto* parties = new PartyList(m_setUp, page);
    addPage(title,
            tr("You are asked for the decisions of any that you play. The rules and the dice decide for the "
               "rest."),
            scrolling(parties));
    connect(count, &QSpinBox::valueChanged, this, [this, parties](int wanted) {
        m_setUp = resized(m_setUp, wanted, m_opening);
        parties->present();
    });
    if (!page.find(Role::Level))
        return;

    const LevelScale scale = levelScaleOf(m_opening);
    QStringList advice{
        tr("Type a level from %1 to %2.").arg(scale.describe(scale.least), scale.describe(scale.most))};
    if (page.find(Role::Neighbours))
        advice << tr("Tick the pairs that are neighbours.");
    auto* ties = new TieTable(m_setUp, page.find(Role::Neighbours) != nullptr);
    addPage(tr("Opening levels"), advice.join(u' '), ties);
    connect(count, &QSpinBox::valueChanged, ties, &TieTable::present);
}

void NewCampaignDialog::addSettingsPage()
{
    m_settings = settingFieldsOf(m_opening.position(), SettingFields::HouseRules::Unmarked);
    if (m_settings.fields.isEmpty())
        return;
    auto* content = new QWidget;
    content->setContentsMargins(0, 0, Theme::gap, 0);
    Form form(content);
    m_values = form.inputs(m_settings.fields, 2);
    form.stretch();
    addPage(tr("House rules"),
            tr("These hold for this campaign only. Point at one for the designer's note on it."),
            scrolling(content));
}

void NewCampaignDialog::accept()
{
    // Moving the focus commits the field that is being typed in.
    m_name->setFocus();
    m_setUp.settings = m_settings.changes(m_values ? m_values() : QStringList());
    const Result<game::Begin> beginning = beginningOf(m_setUp, m_opening);
    if (const Failure failure = beginning ? m_game.begin(m_name->text(), *beginning) : beginning.error())
        m_refusal->showMessage(failure->message);
    else
        QDialog::accept();
}

} // namespace clockmaker::campaign
