#include "editor/campaign/forms/dashboard_editor.h"

#include "core/model/dashboard_roles.h"
#include "core/model/naming.h"
#include "editor/campaign/forms/role_fields.h"
#include "editor/kit/fields/form_page.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

namespace clockmaker::campaign {
namespace {

using PanelKind = DashboardPanel::Kind;

constexpr std::array everyPanelKind{PanelKind::Map,        PanelKind::Matrix,  PanelKind::Envoys,
                                    PanelKind::Dispatches, PanelKind::History, PanelKind::Stages,
                                    PanelKind::HitSheets};

void buildPanelFields(Form& form, const Binding<DashboardPanel>& panel)
{
    constexpr std::int64_t widest = 1000;
    form.line(DashboardEditor::tr("Title of the panel"), panel[&DashboardPanel::title],
              panelInfo(panel.get().kind).title);
    form.number(DashboardEditor::tr("Share of its row"),
                panel.part<std::optional<std::int64_t>>(
                    "width", [](const DashboardPanel& whole) { return whole.width; },
                    [](DashboardPanel& whole, std::optional<std::int64_t> share) {
                        whole.width = static_cast<int>(
                            std::clamp<std::int64_t>(share.value_or(1), 1, std::int64_t{widest}));
                    }));
    form.flag(DashboardEditor::tr("Beside the panel before it"), panel[&DashboardPanel::beside]);
}

} // namespace

DashboardEditor::DashboardEditor(Document& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    const auto buildAll = [this](Form& form) {
        m_section = form.section([this] { return shape(); }, [this](Form& fields) { build(fields); });
    };
    setLayout(vbox(
        {new FormPage(document, [] { return QString(); }, buildAll, &Theme::panel, Qt::LeftEdge, 0, this)}));
    withScaledWidth(this, 336);
}

void DashboardEditor::showPage(ItemId page)
{
    if (std::exchange(m_page, page) == page)
        return;
    m_panel.reset();
    if (m_section)
        m_section->refresh();
}

Binding<QList<DashboardPage>> DashboardEditor::pages() const
{
    return bindDesign(m_document)
        .part<QList<DashboardPage>>(
            "dashboard", [](const Design& design) { return design.dashboard->pages; },
            [](Design& design, const QList<DashboardPage>& all) { design.dashboard = Dashboard{all}; });
}

/// The fields of a role offer the columns of its sheet, so they are made again when a sheet is bound.
QString DashboardEditor::shape() const
{
    const DashboardPage page = pages().withId(m_page).get();
    QStringList parts{QString::number(page.id.value),
                      QString::number(m_panel ? static_cast<int>(*m_panel) : -1)};
    for (const RoleBinding& binding : page.roles) {
        if (roleInfo(binding.role).sort == RoleInfo::Sort::Sheet)
            parts << binding.name.text;
    }
    return parts.join(u'/');
}

void DashboardEditor::build(Form& form)
{
    const Binding<DashboardPage> page = pages().withId(m_page);
    Form top = form.group();
    top.heading(tr("Dashboard"), {{tr("Add a page"), [this](QWidget*) { addPage(); }},
                                  {tr("Done"), [this](QWidget*) { emit finished(); }, "tick"}});
    if (!page.get().id) {
        top.remark([] { return tr("Add a page, and then the panels that it is to show."); });
        return;
    }
    Form titles = top.row();
    titles.line(tr("Title of the page"), page[&DashboardPage::title]);
    addNamePicker(titles, tr("Its clock"), page[&DashboardPage::clock], tr("The main one"), [this] {
        QList<std::pair<QString, QString>> clocks;
        for (const Clock& clock : m_document.design().clocks)
            clocks.append({clock.name, displayName(clock)});
        return clocks;
    });
    Form panels = form.group();
    buildPanels(panels, page);
    Form roles = form.group();
    buildRoles(roles, page);
    form.group().button(removal(pages(), indexOfId(pages().get(), m_page), tr("Remove this page")));
}

void DashboardEditor::buildPanels(Form& form, const Binding<DashboardPage>& page)
{
    const Binding<QList<DashboardPanel>> panels = page[&DashboardPage::panels];
    const auto offerKinds = [this, panels](QWidget* anchor) {
        PickerOptions options;
        for (const PanelKind kind : everyPanelKind) {
            options.existing.append(
                {panelInfo(kind).title, [this, panels, kind] {
                     m_panel = kind;
                     addition(panels, tr("Add a panel"), DashboardPanel{kind}).run(nullptr);
                 }});
        }
        PickerPopup::open(anchor, options);
    };
    form.heading(tr("Panels"), {{tr("Add a panel"), offerKinds}});
    const auto titleOf = [](const DashboardPanel& panel) {
        return panel.title.isEmpty() ? panelInfo(panel.kind).title : panel.title;
    };
    addCards<DashboardPanel>(form, panels, {.summary = titleOf, .build = buildPanelFields});
}

void DashboardEditor::buildRoles(Form& form, const Binding<DashboardPage>& page)
{
    const auto titleOf = [](std::optional<PanelKind> kind) {
        return kind ? panelInfo(*kind).title : tr("The page itself");
    };
    form.picker(
        tr("Roles of"), [this, titleOf] { return titleOf(m_panel); },
        [this, page, titleOf] {
            QList<std::optional<PanelKind>> kinds{std::nullopt};
            for (const DashboardPage whole = page.get(); const DashboardPanel& panel : whole.panels) {
                if (!kinds.contains(panel.kind))
                    kinds << panel.kind;
            }
            PickerOptions options;
            for (const std::optional<PanelKind> kind : std::as_const(kinds)) {
                const auto choose = [this, kind] {
                    m_panel = kind;
                    m_section->refresh();
                };
                options.existing.append({titleOf(kind), choose, {}, kind == m_panel});
            }
            return options;
        });
    for (const DashboardRole role :
         m_panel ? panelInfo(*m_panel).needs + panelInfo(*m_panel).uses : rolesOfEveryPage()) {
        const std::optional<DashboardRole> sheet = roleInfo(role).readFor;
        if (const DashboardPage whole = page.get();
            !sheet || bindingOf(whole, *sheet) || bindingOf(whole, role))
            addRoleFields(form, page, role);
    }
}

void DashboardEditor::addPage()
{
    pages().edit(tr("Add a page"), [](Design& design, QList<DashboardPage>& all) {
        QStringList names;
        for (const DashboardPage& page : std::as_const(all))
            names << page.name;
        all << DashboardPage{
            {design.newId<ItemId>(), uniqueName("page", names), tr("Page %1").arg(all.size() + 1)}};
    });
    emit pageWanted(pages().get().size() - 1);
}

} // namespace clockmaker::campaign
