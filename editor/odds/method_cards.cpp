#include "editor/odds/method_cards.h"

#include "core/odds/odds_wording.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QBoxLayout>
#include <QMenu>
#include <QProgressBar>
#include <QScrollArea>
#include <QSpinBox>

namespace clockmaker {
namespace {

constexpr int progressSteps = 100;
constexpr qsizetype mostLines = 100;

QVBoxLayout* addScrollingLines(Card* card)
{
    auto* content = new QWidget;
    auto* lines = new QVBoxLayout(content);
    lines->setContentsMargins({});
    lines->setSpacing(Theme::smallGap);
    card->column()->addWidget(scrolling(content), 1);
    return lines;
}

QWidget* sideBySide(QWidget* first, QWidget* second, int firstShare, int secondShare)
{
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->setSpacing(Theme::gap);
    row->addWidget(first, firstShare, Qt::AlignTop);
    row->addWidget(second, secondShare, Qt::AlignTop);
    return line;
}

} // namespace

MethodCards::MethodCards(QWidget* parent)
    : QWidget(parent), m_method(new Chip(QString())), m_progress(new QProgressBar),
      m_cancel(new Button(tr("Cancel"), Button::Look::Link)),
      m_again(new Button(QString(), Button::Look::Link)), m_runRow(new QWidget), m_runNumber(new QSpinBox),
      m_open(new Button(tr("Open in Play"), Button::Look::Outline, "play")),
      m_find(new Button(tr("Open one that reaches"), Button::Look::Flat)), m_outcomes(new QMenu(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(Theme::gutter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(newMethodCard(), 1);
    row->addWidget(newAssumptionsCard(), 1);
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

/// Its buttons give up their words before they squeeze the other card.
void MethodCards::fitRunRow()
{
    constexpr int roomForWords = 760;
    const bool isCramped = width() < presentTheme().scaled(roomForWords);
    m_find->setIconName(isCramped ? "search" : "");
    m_find->setIconOnly(isCramped);
    m_open->setIconOnly(isCramped);
}

QWidget* MethodCards::newMethodCard()
{
    auto* card = new Card;
    auto* heading = new SectionHeading(tr("How it was worked out"));
    for (QWidget* control : QWidgetList{m_progress, m_cancel, m_again, m_method})
        heading->addControl(control);
    card->column()->addWidget(heading);
    m_methodLines = addScrollingLines(card);
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    connect(m_cancel, &Button::clicked, this, &MethodCards::cancelRequested);
    connect(m_again, &Button::clicked, this, [this] { emit repeatRequested(!m_isStopped); });

    m_runNumber->setAccessibleName(tr("Run number"));
    m_runNumber->setRange(1, static_cast<int>(odds::maxRuns));
    connect(m_open, &Button::clicked, this, [this] { emit runRequested(m_runNumber->value(), {}); });
    m_find->setMenu(m_outcomes);
    auto* row = new QHBoxLayout(m_runRow);
    row->setContentsMargins({});
    row->setSpacing(Theme::gap);
    row->addWidget(new Label(tr("Run"), TextRole::Secondary));
    row->addWidget(m_runNumber);
    row->addWidget(m_open);
    row->addWidget(m_find);
    row->addStretch(1);
    followTheme(m_runNumber, [this](const Theme& theme) { m_runNumber->setFixedWidth(theme.scaled(84)); });
    card->column()->addWidget(m_runRow);
    return card;
}

QWidget* MethodCards::newAssumptionsCard()
{
    auto* card = new Card;
    card->column()->addWidget(new SectionHeading(tr("Assumed for the player")));
    m_assumptionLines = addScrollingLines(card);
    return card;
}

void MethodCards::showReport(const OddsReport& report)
{
    const SourceOdds* first = report.sources.isEmpty() ? nullptr : &report.sources.first();
    const bool isSampled = first && first->odds.method == odds::Method::Sampled;
    m_method->setVisible(first != nullptr);
    m_method->setText(first ? odds::methodName(first->odds.method) : QString());
    m_method->setTone(isSampled ? Tone::Accent : Tone::Good);
    m_method->setIconName(isSampled ? "roll" : "equals");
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
    for (const QString& tag : outcomes.mid(0, mostLines))
        m_outcomes->addAction(plainMenuText(tag), this,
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
    clearLayout(m_assumptionLines);
    const QList<odds::Assumption> assumptions = report.sources.value(0).odds.assumptions;
    for (const odds::Assumption& assumption : assumptions.mid(0, mostLines))
        m_assumptionLines->addWidget(
            sideBySide(paragraph(assumption.subject), paragraph(assumption.odds, TextRole::Secondary), 2, 3));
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
