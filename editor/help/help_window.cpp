#include "editor/help/help_window.h"

#include "editor/help/manual_view.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/result_list.h"
#include "editor/kit/widgets/surface.h"

#include <QAction>
#include <QLineEdit>

namespace clockmaker {
namespace {

constexpr int pageFileRole = Qt::UserRole;

} // namespace

HelpWindow::HelpWindow(QWidget* window)
    : Dialog(window, Qt::Window), m_view(new ManualView(m_manual)), m_search(new QLineEdit),
      m_contents(new QListWidget), m_results(new ResultList), m_tally(paragraph({}, TextRole::Secondary)),
      m_title(elidedLabel({}, TextRole::Strong)),
      m_back(
          addAction(themedIcon("arrow-left"), tr("Back"), QKeySequence::Back, m_view, &ManualView::backward)),
      m_forward(addAction(themedIcon("arrow-right"), tr("Forward"), QKeySequence::Forward, m_view,
                          &ManualView::forward))
{
    setWindowTitle(tr("Help"));
    m_manual.setPage(glancePage(window));
    addAction(tr("Search the manual"), QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });

    setLayout(hbox({newSidePanel(), {vbox({newToolBar(), {m_view, 1}}, 0), 1}}, 0));
    resize(currentTheme().scaled(1100), currentTheme().scaled(760));

    connect(m_view, &ManualView::moved, this, &HelpWindow::followView);
    followTheme(m_contents, [this](const Theme&) { listContents(); });
    search();
    m_view->setFocus();
}

void HelpWindow::present(const QString& file)
{
    m_manual.setPage(glancePage(parentWidget()));
    show();
    raise();
    activateWindow();
    if (m_view->address().path() != file)
        m_view->visit(file);
}

void HelpWindow::presentKeys()
{
    present(m_view->address().path());
    m_view->visit(m_manual.pages().first().file);
}

QWidget* HelpWindow::newSidePanel()
{
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon("search", Tone::Secondary), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_results->setCurrentRow((m_results->currentRow() + 1) % std::max(1, m_results->count()));
    });

    m_results->setAccessibleName(tr("Passages found"));
    m_results->steerFrom(m_search);
    connect(m_results, &ResultList::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_view->visit(m_passages.value(row).address, m_search->text());
    });

    m_contents->setAccessibleName(tr("Contents", "of the manual"));
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_contents->viewport()->setAutoFillBackground(false);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (const QString file = item ? item->data(pageFileRole).toString() : QString();
            file != m_view->address().path())
            m_view->visit(file);
    });

    QLayout* column =
        vbox({m_search, m_tally, {m_results, 1}, {m_contents, 1}}, Theme::gap, padding(Theme::gap));
    return withScaledWidth(panelWith(column, Qt::RightEdge), 250);
}

QWidget* HelpWindow::newToolBar()
{
    QHBoxLayout* row = hbox(
        {new Button(m_back, Button::Look::Icon), new Button(m_forward, Button::Look::Icon), {m_title, 1}},
        Theme::gap, padding(Theme::gap));
    //: Shown only when translated
    if (const QString remark = tr("The manual is in English."); remark != u"The manual is in English.")
        row->addWidget(new Label(remark, TextRole::Secondary));
    row->addWidget(newRejectButton(tr("Close")));
    return panelWith(row, Qt::BottomEdge);
}

void HelpWindow::listContents()
{
    const Theme& theme = currentTheme();
    m_contents->clear();
    QString group;
    for (const ManualPage& page : m_manual.pages()) {
        if (std::exchange(group, page.group) != page.group) {
            auto* heading = new QListWidgetItem(group, m_contents);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(theme.font(TextRole::Section));
            heading->setForeground(theme.secondaryText);
            heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            heading->setSizeHint({0, theme.scaled(30)});
        }
        (new QListWidgetItem(page.title, m_contents))->setData(pageFileRole, page.file);
    }
    followView();
}

void HelpWindow::search()
{
    constexpr qsizetype fewestLetters = 2;
    const bool searching = m_search->text().trimmed().size() >= fewestLetters;
    m_results->setLines({});
    m_passages = searching ? m_manual.search(m_search->text()) : QList<ManualSearchHit>();
    QList<ResultLine> lines;
    for (const ManualSearchHit& passage : std::as_const(m_passages)) {
        //: A page of the manual, and a heading in it
        const QString place = tr("%1: %2").arg(passage.page, passage.heading);
        lines << ResultLine{.text = passage.excerpt,
                            .emphasis = passage.match,
                            .above = passage.heading == passage.page ? passage.page : place};
    }
    m_results->setLines(lines);
    m_tally->setText(tr("%n passage(s) found", nullptr, static_cast<int>(lines.size())));
    m_tally->setVisible(searching);
    m_results->setVisible(searching);
    m_contents->setVisible(!searching);
}

void HelpWindow::followView()
{
    m_back->setEnabled(m_view->canGoBack());
    m_forward->setEnabled(m_view->canGoForward());
    const ManualPage* page = m_manual.pageAt(m_view->address());
    m_title->setText(page ? page->title : QString());
    for (int row = 0; page && row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(pageFileRole) == page->file)
            m_contents->setCurrentRow(row);
    }
}

} // namespace clockmaker
