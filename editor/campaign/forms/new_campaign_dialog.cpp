#include "editor/campaign/forms/new_campaign_dialog.h"

#include "core/game/dashboard/relations.h"
#include "core/model/lookup.h"
#include "editor/campaign/forms/party_list.h"
#include "editor/campaign/forms/tie_table.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/value_form.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/surface.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace clockmaker::campaign {
namespace {

Reading openingOfDesign(const Document& document)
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

} // namespace

NewCampaignDialog::NewCampaignDialog(OpenGame& game, QWidget* parent)
    : Dialog(parent), m_game(game), m_opening(openingOfDesign(game.project().document())),
      m_setUp(setUpOf(m_opening)), m_name(new QLineEdit(unusedCampaignName(game.project()))),
      m_tabs(new ModeTabs(tr("Parts of the set-up"))), m_pages(new QStackedWidget),
      m_refusal(new InlineMessage)
{
    setWindowTitle(tr("New campaign"));
    auto* top = new QHBoxLayout;
    top->setSpacing(Theme::gutter);
    top->addWidget(captioned(tr("Name of the campaign"), m_name), 3);
    if (!m_setUp.parties.isEmpty())
        addPartyPages(*top);
    addSettingsPage();
    if (m_tabs->count() == 0)
        m_tabs->hide();
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);

    auto* begin = new Button(tr("Begin the campaign"), Button::Look::Filled);
    auto* cancel = new Button(tr("Cancel"));
    begin->setDefault(true);
    connect(begin, &Button::clicked, this, &NewCampaignDialog::accept);
    connect(cancel, &Button::clicked, this, &QDialog::reject);

    constexpr int padding = Theme::gutter + Theme::gap;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(padding, Theme::gutter, padding, Theme::gutter);
    column->setSpacing(Theme::gap);
    column->addWidget(new Label(windowTitle(), TextRole::Heading));
    column->addLayout(top);
    column->addWidget(m_tabs);
    column->addWidget(m_pages, 1);
    column->addWidget(m_refusal);
    column->addLayout(buttonRow({cancel, begin}));
    m_name->setFocus();
    resize(presentTheme().scaled(780), presentTheme().scaled(m_pages->count() == 0 ? 0 : 600));
}

void NewCampaignDialog::addPage(const QString& title, const QString& advice, QWidget* page)
{
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->setSpacing(Theme::gap);
    column->addWidget(paragraph(advice, TextRole::Secondary));
    column->addWidget(page, 1);
    m_tabs->addTab(plainMenuText(title));
    m_pages->addWidget(whole);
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
    const game::Position& position = m_opening.position();
    QList<FormField> fields;
    game::Secrecy secrecy(position);
    for (const Variable& setting : position.compiled->design.settings) {
        const ValueSymbol* symbol = findById(position.symbols().globals, setting.id);
        if (!symbol || secrecy.hides(*symbol))
            continue;
        fields << fieldFor(position, *symbol, position.state().globals[symbol->slot]);
        fields.last().note = setting.note;
        m_designed.append({setting.id, {fields.last().value}});
    }
    if (fields.isEmpty())
        return;
    m_settings = new ValueForm(2);
    m_settings->setFields(fields);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, Theme::gap, 0);
    column->addWidget(m_settings);
    column->addStretch();
    addPage(tr("House rules"),
            tr("These hold for this campaign only. Point at one for the designer's note on it."),
            scrolling(content));
}

void NewCampaignDialog::accept()
{
    // Leaving a field takes up what is still being typed in it.
    m_name->setFocus();
    m_setUp.settings.clear();
    const QStringList values = m_settings ? m_settings->values() : QStringList();
    for (qsizetype index = 0; index < values.size(); ++index) {
        if (values[index] != m_designed[index].value.text)
            m_setUp.settings << game::SetTo{m_designed[index].item, {values[index]}};
    }
    const Result<game::Begin> beginning = beginningOf(m_setUp, m_opening);
    if (const Failure failure = beginning ? m_game.begin(m_name->text(), *beginning) : beginning.error())
        m_refusal->showMessage(failure->message);
    else
        QDialog::accept();
}

} // namespace clockmaker::campaign
