#include "editor/odds/method_cards.h"

#include "core/odds/milestones.h"
#include "core/odds/odds_wording.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QMenu>
#include <QProgressBar>
#include <QScrollArea>
#include <QSpinBox>

namespace clockmaker {
namespace {

constexpr int progressSteps = 100;
constexpr qsizetype mostLines = 100;

QWidget* sideBySide(QWidget* first, QWidget* second, int firstShare, int secondShare)
{
    return widgetWith(hbox({{first, firstShare, Qt::AlignTop}, {second, secondShare, Qt::AlignTop}}));
}

} // namespace

MethodCards::MethodCards(QWidget* parent)
    : QWidget(parent), m_method(new Chip(QString())), m_progress(new QProgressBar),
      m_cancel(newButton(tr("Cancel"), this, &MethodCards::cancelRequested, Button::Look::Link)),
      m_again(new Button(QString(), Button::Look::Link)), m_methodLines(vbox({}, Theme::smallGap)),
      m_assumptionLines(vbox({}, Theme::smallGap)), m_runRow(new QWidget), m_runNumber(new QSpinBox),
      m_open(new Button(tr("Open in Play"), Button::Look::Outline, "play")),
      m_find(new Button(tr("Open one that reaches"), Button::Look::Flat)), m_outcomes(new QMenu(this))
{
    auto* assumptions = new Card;
    assumptions->add({new SectionHeading(tr("Assumed for the player")), {scrolling(m_assumptionLines), 1}});
    setLayout(hbox({{newMethodCard(), 1}, {assumptions, 1}}, Theme::gutter));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followTheme(this, [this](const Theme& theme) {
        setFixedHeight(theme.scaled(176));
        m_progress->setFixedSize(theme.scaled(110), Theme::gap);
        fitRunRow();
    });
    showReport({});
}

void MethodCards::resizeEvent(QResizeEvent* /*event*/)
{
    fitRunRow();
}

/// Its buttons show only icons before they squeeze the other card.
void MethodCards::fitRunRow()
{
    constexpr int roomForWords = 760;
    const bool isCramped = width() < currentTheme().scaled(roomForWords);
    m_find->setIconName(isCramped ? "search" : "");
    m_find->setIconOnly(isCramped);
    m_open->setIconOnly(isCramped);
}

QWidget* MethodCards::newMethodCard()
{
    auto* card = new Card;
    auto* heading = new SectionHeading(tr("How it was worked out"));
    heading->addControls({m_progress, m_cancel, m_again, m_method});
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    connect(m_again, &Button::clicked, this, [this] { emit repeatRequested(!m_isStopped); });

    m_runNumber->setAccessibleName(tr("Run number"));
    m_runNumber->setRange(1, static_cast<int>(odds::maxRuns));
    connect(m_open, &Button::clicked, this, [this] { emit runRequested(m_runNumber->value(), {}); });
    m_find->setMenu(m_outcomes);
    m_runRow->setLayout(hbox({new Label(tr("Run"), TextRole::Secondary), withScaledWidth(m_runNumber, 84),
                              m_open, m_find, Stretch{}}));
    card->add({heading, {scrolling(m_methodLines), 1}, m_runRow});
    return card;
}

void MethodCards::showReport(const OddsReport& report)
{
    const SourceOdds* first = report.sources.isEmpty() ? nullptr : &report.sources.first();
    const bool isSampled = first && first->odds.method == odds::Method::Sampled;
    m_method->setVisible(first != nullptr);
    m_method->setContent(first ? odds::methodName(first->odds.method) : QString(),
                         isSampled ? Tone::Accent : Tone::Good, isSampled ? "roll" : "equals");
    m_progress->setValue(qRound(report.done * progressSteps));
    setWorking(report.done < 1);
    m_again->setText(tr("Other dice"));
    m_again->setVisible(isSampled && report.done >= 1);
    listMethods(report);
    listAssumptions(report);

    m_runRow->setEnabled(first != nullptr);
    const QStringList outcomes = first ? first->experiment->outcomes : QStringList();
    m_find->setVisible(!outcomes.isEmpty());
    if (m_outcomes->isVisible())
        return;
    m_outcomes->clear();
    const auto titles =
        first ? odds::outcomeTitles(first->experiment->compiled->design) : QHash<QString, QString>();
    for (const QString& tag : outcomes.mid(0, mostLines))
        m_outcomes->addAction(plainMenuText(titles.value(tag)), this,
                              [this, tag] { emit runRequested(m_runNumber->value(), tag); });
}

void MethodCards::listMethods(const OddsReport& report)
{
    clearLayout(m_methodLines);
    for (const SourceOdds& source : report.sources) {
        const auto named = [&](const QString& text) {
            return report.sources.size() > 1 ? tr("%1: %2").arg(source.name, text) : text;
        };
        const QString whole = source.odds.cutOffs.isEmpty() ? u'\n' + tr("Nothing was cut off.") : QString();
        m_methodLines->addWidget(paragraph(named(odds::methodText(source.odds) + whole)));
        QStringList warnings;
        for (const odds::CutOff& cutOff : source.odds.cutOffs.mid(0, mostLines))
            warnings << tr("%1 cut off. %2").arg(odds::chanceText(cutOff.chance.value), cutOff.message);
        if (const double tail = source.odds.measures.value(0).tail.value;
            tail > 0 && report.analysis.view == Analysis::View::Spread)
            warnings
                << tr("%1 of runs have a value beyond those that were followed.").arg(odds::chanceText(tail));
        for (const QString& warning : std::as_const(warnings))
            m_methodLines->addWidget(
                sideBySide(new Glyph("warning", Tone::Caution), paragraph(named(warning)), 0, 1));
    }
    m_methodLines->addStretch(1);
}

void MethodCards::listAssumptions(const OddsReport& report)
{
    const QList<odds::Assumption> assumptions = report.sources.value(0).odds.assumptions;
    // Estimates come several times a second, and must not take the keyboard from a button in the list.
    const auto shown = report.sources.isEmpty() ? std::nullopt : std::optional(assumptions);
    if (std::exchange(m_assumptions, shown) == shown)
        return;
    clearLayout(m_assumptionLines);
    for (const odds::Assumption& assumption : assumptions.mid(0, mostLines))
        m_assumptionLines->addWidget(newAssumptionLine(assumption));
    if (assumptions.size() > mostLines)
        m_assumptionLines->addWidget(
            paragraph(tr("And %n more.", nullptr, static_cast<int>(assumptions.size() - mostLines)),
                      TextRole::Secondary));
    if (assumptions.isEmpty() && !report.sources.isEmpty())
        m_assumptionLines->addWidget(
            paragraph(tr("Nothing. The player is never asked, so the dice and cards decide it all."),
                      TextRole::Secondary));
    m_assumptionLines->addStretch(1);
}

QWidget* MethodCards::newAssumptionLine(const odds::Assumption& assumption)
{
    auto* fix =
        new Button(assumption.isFixed ? tr("Change") : tr("Fix", "an answer, so that it is always given"),
                   Button::Look::Link);
    fix->setAccessibleName(tr("Fix the answer to “%1”").arg(assumption.subject));
    setPlainToolTip(fix, tr("See the odds if this question always has one answer"));
    connect(fix, &Button::clicked, this, [this, fix, question = assumption.question] {
        emit answersRequested(question, {fix->mapTo(this, QPoint()), fix->size()});
    });
    QWidget* line = widgetWith(hbox(
        {{paragraph(assumption.subject), 4},
         {hbox({{paragraph(assumption.odds, assumption.isFixed ? TextRole::Control : TextRole::Secondary), 1},
                fix}),
          4}}));
    if (assumption.question.isEmpty())
        fix->hide();
    return line;
}

void MethodCards::setWorking(bool working)
{
    m_isStopped = false;
    m_progress->setVisible(working);
    m_cancel->setVisible(working);
    m_again->hide();
}

void MethodCards::showWorking()
{
    m_progress->setValue(0);
    setWorking(true);
}

void MethodCards::showStopped()
{
    setWorking(false);
    m_isStopped = true;
    m_again->setText(tr("Stopped early: start again"));
    m_again->show();
}

void MethodCards::setRunNumber(std::int64_t number)
{
    m_runNumber->setValue(static_cast<int>(number));
}

} // namespace clockmaker
