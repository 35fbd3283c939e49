#include "editor/design/problems/problem_bar.h"

#include "core/render/theme/painting.h"
#include "editor/design/problems/problem_list.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

namespace clockmaker {

/// The problem in words. Pressing it leads to its place.
class ProblemBar::Sentence : public QAbstractButton {
public:
    Sentence()
    {
        setObjectName("problemSentence");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

    void tell(const QString& headline, const QString& detail)
    {
        m_headline = headline;
        m_detail = detail;
        const QString whole = (headline + u' ' + detail).trimmed();
        setAccessibleName(whole);
        setPlainToolTip(this, whole);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (hasFocus())
            paintBox(painter, rect().adjusted(0, Theme::smallGap, 0, -Theme::smallGap), Theme::controlRadius,
                     {}, currentTheme().accent.ink);
        paintSentences(painter, rect().adjusted(Theme::gap, 0, -Theme::gap, 0), m_headline, m_detail, true);
    }

private:
    QString m_headline;
    QString m_detail;
};

ProblemBar::ProblemBar(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_checker(document), m_list(new ProblemList(document)),
      m_strip(new QWidget), m_count(new Button(tr("Checking…"), Button::Look::Flat, "search")),
      m_sentence(new Sentence), m_fixes(new QHBoxLayout)
{
    m_count->setObjectName("problemCount");
    m_count->setRole(TextRole::Strong);
    m_count->setTone(Tone::Secondary);
    m_list->hide();
    m_sentence->setEnabled(false);

    m_strip->setLayout(
        hbox({m_count, Space{}, {m_sentence, 1}, m_fixes}, Theme::gap, {Theme::gap, 1, Theme::gutter, 0}));
    setLayout(vbox({m_list, m_strip}, 0));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addCommands();
    followTheme(this, [this](const Theme& /*theme*/) { showFinding(m_shown); });

    connect(m_count, &Button::clicked, m_listAction, &QAction::trigger);
    connect(m_sentence, &QAbstractButton::clicked, this, [this] { goTo(m_shown); });
    connect(m_list, &ProblemList::chosen, this, &ProblemBar::goTo);
    connect(&m_checker, &LiveChecker::checked, this, &ProblemBar::takeFindings);
    connect(&m_checker, &LiveChecker::outdated, this, [this] {
        for (int index = 0; index < m_fixes->count(); ++index)
            m_fixes->itemAt(index)->widget()->setEnabled(false);
    });
    connect(&document, &Document::selectionChanged, this, &ProblemBar::followFlow);
    connect(&document, &Document::selectionChanged, this, &ProblemBar::followSelection);
}

void ProblemBar::addCommands()
{
    m_listAction = addAction(tr("List all problems"), QKeySequence("Ctrl+Shift+M"), this,
                             [this] { showList(m_list->isHidden()); });
    const auto moveBy = [this](int step) {
        const auto count = static_cast<int>(m_checker.findings().size());
        const bool isThere =
            m_document.selection().step() == m_shownProblem.place.step &&
            m_document.selection().item == (m_shownProblem.place.flow ? ItemId{} : m_shownProblem.place.item);
        if (count > 0)
            goTo(isThere ? (m_shown + step + count) % count : m_shown);
    };
    addAction(tr("Next problem"), QKeySequence(Qt::Key_F8), this, [moveBy] { moveBy(1); });
    addAction(tr("Previous problem"), QKeySequence(Qt::SHIFT | Qt::Key_F8), this, [moveBy] { moveBy(-1); });
    m_count->setToolTip(
        tr("List all problems (%1)").arg(m_listAction->shortcut().toString(QKeySequence::NativeText)));
}

void ProblemBar::takeFindings()
{
    const QList<Finding>& findings = m_checker.findings();
    m_list->setFindings(findings);
    if (findings.isEmpty()) {
        m_list->hide();
        m_count->setText(tr("No problems"));
        m_count->setIconName("tick");
        m_count->setTone(Tone::Good);
        showFinding(-1);
        return;
    }
    const Problem::Severity gravest = findings.first().problem.severity;
    const auto count = static_cast<int>(findings.size());
    if (gravest == Problem::Severity::Remark)
        m_count->setText(count == 1 ? tr("1 remark") : tr("%n remarks", nullptr, count));
    else
        m_count->setText(count == 1 ? tr("1 problem") : tr("%n problems", nullptr, count));
    m_count->setIconName(iconNameOf(gravest));
    m_count->setTone(toneOf(gravest));

    const auto same = std::ranges::find_if(findings, [this](const Finding& finding) {
        return finding.problem.code == m_shownProblem.code && finding.problem.place == m_shownProblem.place;
    });
    const bool stays = same != findings.end() && same->problem.severity == gravest;
    showFinding(stays ? static_cast<int>(same - findings.begin()) : 0);
    followSelection();
}

/// Only a new selection does this: after an edit, an error elsewhere matters more than a warning here.
void ProblemBar::followFlow()
{
    const Selection& selection = m_document.selection();
    if (selection.item || m_shownProblem.place.flow == selection.flow)
        return;
    const auto isOnShow = [&selection](const Problem& problem) {
        return problem.place.flow == selection.flow;
    };
    const QList<Finding>& findings = m_checker.findings();
    if (const auto found = std::ranges::find_if(findings, isOnShow, &Finding::problem);
        found != findings.end())
        showFinding(static_cast<int>(found - findings.begin()));
}

void ProblemBar::followSelection()
{
    const Selection& selection = m_document.selection();
    const auto isSelected = [&selection](const Problem& problem) {
        return selection.item ? problem.place.item == selection.item
                              : selection.step() && problem.place.step == selection.step();
    };
    const QList<Finding>& findings = m_checker.findings();
    if (m_shown < 0 || isSelected(m_shownProblem))
        return;
    const auto found = std::ranges::find_if(findings, isSelected, &Finding::problem);
    showFinding(found == findings.end() ? m_shown : static_cast<int>(found - findings.begin()));
}

void ProblemBar::goTo(int index)
{
    if (index < 0)
        return;
    m_document.reveal(m_checker.findings().at(index).problem.place);
    showFinding(index);
}

void ProblemBar::showFinding(int index)
{
    m_shown = index;
    const Finding finding = m_checker.findings().value(index);
    m_shownProblem = finding.problem;

    // A headline that names its step needs only its flow, and that only from elsewhere.
    const Place& place = finding.problem.place;
    QString headline = finding.headline;
    if (index >= 0 && (!finding.namesItsPlace || (place.flow && place.flow != m_document.selection().flow))) {
        const QString where =
            describePlace(m_document.design(), finding.namesItsPlace ? Place{place.flow} : place);
        headline = tr("%1: %2").arg(where, headline);
    }
    m_sentence->tell(headline, finding.detail);
    m_sentence->setEnabled(index >= 0);
    m_strip->setFixedHeight(currentTheme().scaled(index >= 0 ? 52 : 34));
    m_list->highlight(index);
    showFixes();
    update();
}

void ProblemBar::showFixes()
{
    clearLayout(m_fixes);
    for (const Fix& fix : m_checker.findings().value(m_shown).fixes) {
        const bool isFirst = m_fixes->isEmpty();
        auto* button = new Button(fix.title, Button::Look::Outline, isFirst ? "tick" : "");
        button->setTone(isFirst ? Tone::Accent : Tone::Plain);
        button->setEnabled(m_checker.isUpToDate());
        connect(button, &Button::clicked, this, [this, fix, place = m_shownProblem.place] {
            m_document.reveal(place);
            m_document.edit(fix.title, fix.apply);
        });
        m_fixes->addWidget(button);
        button->show();
    }
}

void ProblemBar::showList(bool shown)
{
    m_list->setVisible(shown && m_shown >= 0);
    if (!m_list->isHidden()) {
        m_list->scrollTo(m_list->currentIndex());
        m_list->setFocus();
    }
}

void ProblemBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const bool isCalm = m_shown < 0 || m_shownProblem.severity == Problem::Severity::Remark;
    const QRect strip = m_strip->geometry();
    QPainter painter(this);
    painter.fillRect(rect(), theme.panel);
    painter.fillRect(strip, isCalm ? theme.panel : theme.swatch(toneOf(m_shownProblem.severity)).tint);
    painter.fillRect(strip.left(), strip.top(), strip.width(), 1, theme.hairline);
    if (m_shown >= 0) {
        const QRect count = m_count->geometry().translated(strip.topLeft());
        painter.fillRect(count.right() + Theme::gap, count.top(), 1, count.height(), theme.edge);
    }
}

void ProblemBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || m_list->isHidden()) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_count->setFocus();
    showList(false);
}

} // namespace clockmaker
