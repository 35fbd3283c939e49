#include "editor/campaign/forms/new_campaign_dialog.h"

#include "core/game/dashboard/relations.h"
#include "core/model/lookup.h"
#include "editor/campaign/forms/party_list.h"
#include "editor/campaign/forms/tie_table.h"
#include "editor/document/open_game.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/game/value_fields.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/surface.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>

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
    // Leaving a field takes up what is still being typed in it.
    m_name->setFocus();
    m_setUp.settings = m_settings.changes(m_values ? m_values() : QStringList());
    const Result<game::Begin> beginning = beginningOf(m_setUp, m_opening);
    if (const Failure failure = beginning ? m_game.begin(m_name->text(), *beginning) : beginning.error())
        m_refusal->showMessage(failure->message);
    else
        QDialog::accept();
}

} // namespace clockmaker::campaign
