#include "editor/campaign/forms/new_campaign_dialog.h"

#include "core/game/dashboard/relations.h"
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
    auto* parties = new QGridLayout;
    parties->setColumnStretch(1, 2);
    parties->setColumnStretch(2, 1);
    parties->setColumnStretch(3, 1);
    QScrollArea* area = scrolling(vbox({parties, Stretch{0}}));
    listParties(*parties);
    addPage(title,
            tr("You are asked for the decisions of any that you play. The rules and the dice decide for the "
               "rest."),
            area);
    QTableWidget* ties = page.find(Role::Level) ? addTiesPage() : nullptr;
    connect(count, &QSpinBox::valueChanged, this, [this, parties, ties](int wanted) {
        m_setUp = resized(m_setUp, wanted, m_opening);
        listParties(*parties);
        if (ties)
            fillTies(*ties);
    });
}

/// A line for each party: its colour, name, player and envoys' dice.
void NewCampaignDialog::listParties(QGridLayout& grid)
{
    constexpr int longestName = 60;
    const BoundPage& page = m_opening.page();
    clearLayout(&grid);
    for (int index = 0; index < m_setUp.parties.size(); ++index) {
        const auto place = [&grid, index](QWidget* field, int column, const QString& caption) {
            if (index == 0)
                grid.addWidget(new Label(caption, TextRole::Caption), 0, column);
            field->setAccessibleName(
                tr("%1 %2", "a caption and a line's number").arg(caption).arg(index + 1));
            grid.addWidget(field, index + 1, column);
        };
        const auto newLine = [this, index](QString SetUp::Party::* member) {
            auto* line = new QLineEdit(m_setUp.parties[index].*member);
            connect(line, &QLineEdit::textEdited, this,
                    [this, index, member](const QString& text) { m_setUp.parties[index].*member = text; });
            return line;
        };
        if (page.find(Role::PartyColour))
            place(newColourButton(index), 0, tr("Colour"));
        QLineEdit* name = newLine(&SetUp::Party::name);
        name->setMaxLength(longestName);
        place(name, 1, tr("Name"));
        if (page.find(Role::PartyPlayed)) {
            auto* player = new QComboBox;
            player->addItems({tr("The program"), tr("You")});
            player->setCurrentIndex(m_setUp.parties[index].played ? 1 : 0);
            connect(player, &QComboBox::currentIndexChanged, this,
                    [this, index](int choice) { m_setUp.parties[index].played = choice == 1; });
            place(player, 2, tr("Played by"));
        }
        if (page.find(Role::EnvoyDie))
            place(newLine(&SetUp::Party::dice), 3,
                  tr("%1, by their dice").arg(m_opening.label(Role::Envoys)));
    }
}

QWidget* NewCampaignDialog::newColourButton(int party)
{
    auto* button = new QToolButton;
    const auto take = [this, button, party](const QColor& colour) {
        m_setUp.parties[party].colour = colour.name();
        QPixmap swatch(currentTheme().scaled(32), currentTheme().scaled(18));
        swatch.fill(colour);
        button->setIcon(swatch);
        button->setIconSize(swatch.size());
    };
    const QColor given(m_setUp.parties[party].colour);
    take(given.isValid() ? given : QColor(colourForPosition(party)));
    connect(button, &QToolButton::clicked, this, [this, party, take] {
        if (const QColor chosen = QColorDialog::getColor(QColor(m_setUp.parties[party].colour), this);
            chosen.isValid())
            take(chosen);
    });
    return button;
}

/// Every pair's starting level, with a tick for neighbours.
QTableWidget* NewCampaignDialog::addTiesPage()
{
    auto* table = new QTableWidget;
    table->setAccessibleName(tr("Opening levels"));
    table->setSelectionMode(QTableWidget::SingleSelection);
    table->setTabKeyNavigation(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setMinimumSectionSize(currentTheme().scaled(72));
    connect(table, &QTableWidget::itemChanged, this, [this, table](const QTableWidgetItem* cell) {
        const int first = cell->row();
        const int second = cell->column();
        m_setUp.ties[std::minmax(first, second)] = {cell->text().trimmed(),
                                                    cell->checkState() == Qt::Checked};
        fillTie(*table, second, first);
    });
    // The parties may have been renamed since it was last shown.
    connect(m_tabs, &QTabBar::currentChanged, this, [this, table, own = m_tabs->count()](int tab) {
        if (tab == own)
            fillTies(*table);
    });

    const LevelScale scale = levelScaleOf(m_opening);
    QStringList advice{
        tr("Type a level from %1 to %2.").arg(scale.describe(scale.least), scale.describe(scale.most))};
    if (m_opening.page().find(Role::Neighbours))
        advice << tr("Tick the pairs that are neighbours.");
    addPage(tr("Opening levels"), advice.join(u' '), table);
    return table;
}

void NewCampaignDialog::fillTies(QTableWidget& table)
{
    const auto count = static_cast<int>(m_setUp.parties.size());
    QStringList names;
    for (const SetUp::Party& party : std::as_const(m_setUp.parties))
        names << party.name;
    table.setRowCount(count);
    table.setColumnCount(count);
    table.setHorizontalHeaderLabels(names);
    table.setVerticalHeaderLabels(names);
    for (int first = 0; first < count; ++first) {
        for (int second = 0; second < count; ++second)
            fillTie(table, first, second);
    }
}

void NewCampaignDialog::fillTie(QTableWidget& table, int first, int second)
{
    const QSignalBlocker quiet(table);
    const SetUp::Tie tie = m_setUp.ties.value(std::minmax(first, second));
    auto* cell = new QTableWidgetItem(tie.level);
    if (first == second)
        cell->setFlags(Qt::NoItemFlags);
    else if (m_opening.page().find(Role::Neighbours))
        cell->setCheckState(tie.neighbours ? Qt::Checked : Qt::Unchecked);
    table.setItem(first, second, cell);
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
