#include "editor/kit/fields/forms/coverage_strip.h"

#include "core/analysis/shown_chances.h"
#include "core/edits/roll_dice.h"
#include "core/edits/roll_faces.h"
#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

namespace clockmaker {
namespace {

constexpr int stripCaptionHeight = 22;
constexpr int stripLetterHeight = 20;

QString totalLabel(std::int64_t total)
{
    return QString::number(total).replace(u'-', u'−');
}

class CoverageStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::CoverageStrip)

public:
    CoverageStrip(Binding<Step> step, qsizetype column) : m_binding(std::move(step)), m_column(column)
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setAccessibleName(tr("Faces covered"));
        setPlainToolTip(this, tr("Click a gap or an overlap to give it to the selected row."));
        connect(&m_binding.document(), &Document::selectionChanged, this, qOverload<>(&QWidget::update));
        follow(m_binding.document(), this, [this] {
            m_step = m_binding.get();
            const ShownChances shown =
                shownChances(m_binding.wording().inStep(m_step.id).scope(), m_step, m_column);
            // A pool must cover every number of passes, and not only those that its starting value can give.
            const Expression* dice = diceOf(m_step);
            const bool isPool = dice && poolPartsOf(*dice).test;
            const std::optional<RollCoverage> ofPool = isPool ? facesCovered(m_step, m_column) : std::nullopt;
            m_coverage = (ofPool ? ofPool : shown.coverage).value_or(RollCoverage{});
            m_proviso = m_column + 1 == faceColumns(m_step) ? shown.proviso : QString();
            setAccessibleDescription(m_proviso.isEmpty() ? verdict()
                                                         : tr("%1. %2").arg(verdict(), m_proviso));
            updateGeometry();
            update();
        });
    }

    QSize sizeHint() const override
    {
        const Theme& theme = currentTheme();
        const int strip =
            m_coverage.rolls.isEmpty() ? 0 : theme.controlHeight() + theme.scaled(stripLetterHeight);
        return {0, theme.scaled(stripCaptionHeight + (m_proviso.isEmpty() ? 0 : stripLetterHeight)) + strip};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        const QString column = gridColumnsOf(m_step).value(m_column).text;
        QRect caption(0, 0, width(), theme.scaled(stripCaptionHeight) - Theme::smallGap);

        const bool isSound = m_coverage.gaps.isEmpty() && m_coverage.overlaps.isEmpty();
        const QFont font = theme.font(isSound ? TextRole::Secondary : TextRole::Badge);
        paintLine(painter, caption, verdict(), font, isSound ? theme.secondaryText : theme.trouble.ink,
                  Qt::AlignRight);
        caption.setRight(width() - textWidth(verdict(), font) - Theme::gap - theme.iconSize());
        if (!m_coverage.rolls.isEmpty()) {
            paintIcon(painter, isSound ? "tick" : "warning",
                      QRect(caption.right(), 0, theme.scaled(14), caption.height()),
                      isSound ? theme.good.ink : theme.trouble.ink);
        }
        paintLine(painter, caption, column.isEmpty() ? tr("Faces covered") : humanised(column),
                  theme.font(TextRole::Caption), theme.secondaryText);
        paintLine(painter, rect().adjusted(0, height() - theme.scaled(stripLetterHeight), 0, 0), m_proviso,
                  theme.font(TextRole::Secondary), theme.secondaryText);

        const QList<PossibleRoll>& rolls = m_coverage.rolls;
        for (qsizetype first = 0, next = 1; first < rolls.size(); ++next) {
            if (next == rolls.size() || rolls[next].row != rolls[first].row)
                paintRun(painter, std::exchange(first, next), next - 1);
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const QList<PossibleRoll>& rolls = m_coverage.rolls;
        if (rolls.isEmpty() || event->button() != Qt::LeftButton)
            return;
        const PossibleRoll roll =
            rolls[std::clamp<qsizetype>(event->pos().x() * rolls.size() / width(), 0, rolls.size() - 1)];
        Document& document = m_binding.document();
        const Place& place = m_binding.scope().place;
        const int selected = indexOfId(m_step.rows, document.selection().row);
        if (roll.row >= 0) {
            document.select({.flow = place.flow, .steps = {place.step}, .row = m_step.rows[roll.row].id});
        } else if (selected < 0) {
            document.tell(tr("Select a row first, and then click the roll that it should take."));
        } else {
            m_binding.edit(tr("Give a roll to a row"), [&](Design&, Step& step) {
                giveRolls(step, m_column, {roll.total, roll.total}, selected);
            });
        }
    }

private:
    /// The area of the rolls at these indices of the coverage, inclusive.
    QRectF areaOfRun(qsizetype first, qsizetype last) const
    {
        const Theme& theme = currentTheme();
        const double each = static_cast<double>(width()) / static_cast<double>(m_coverage.rolls.size());
        const double left = std::round(each * static_cast<double>(first));
        return {left, static_cast<double>(theme.scaled(stripCaptionHeight)),
                std::round(each * static_cast<double>(last + 1)) - left,
                static_cast<double>(theme.controlHeight())};
    }

    QString verdict() const
    {
        const qsizetype all = m_coverage.rolls.size();
        if (all == 0)
            return tr("not known before play");
        if (!m_coverage.gaps.isEmpty())
            return tr("%1 of %2").arg(all - m_coverage.gaps.size()).arg(all);
        if (!m_coverage.overlaps.isEmpty())
            return tr("%1 in two rows").arg(m_coverage.overlaps.size());
        return tr("all %1").arg(all);
    }

    void paintRun(QPainter& painter, qsizetype first, qsizetype last) const
    {
        const Theme& theme = currentTheme();
        const QList<PossibleRoll>& rolls = m_coverage.rolls;
        const int row = rolls[first].row;
        const bool troubled = row < 0;
        const bool selected = !troubled && m_step.rows[row].id == m_binding.document().selection().row;
        const Swatch swatch = theme.swatch(troubled ? Tone::Trouble : (selected ? Tone::Accent : Tone::Dice));
        QColor edge = swatch.ink;
        edge.setAlphaF(troubled || selected ? 1.0F : 0.4F);
        const QRectF run = areaOfRun(first, last);
        const double margin = run.width() > Theme::gap ? 1.5 : 0;
        paintBox(painter,
                 run.adjusted(first == 0 ? 0 : margin, 0, last + 1 == rolls.size() ? 0 : -margin, 0).toRect(),
                 Theme::chipRadius, swatch.tint, edge, 1,
                 row == PossibleRoll::noRow ? Qt::DashLine : Qt::SolidLine);

        const QFont font = theme.font(troubled ? TextRole::Strong : TextRole::Body);
        const auto fits = [&font](const QRectF& area, const QString& text) {
            return textWidth(text, font) + 2 <= area.width();
        };
        const auto write = [&](const QRectF& area, const QString& text) {
            if (fits(area, text))
                paintLine(painter, area.toRect(), text, font, troubled ? swatch.ink : theme.text,
                          Qt::AlignHCenter);
        };
        if (first == last || fits(areaOfRun(0, 0), totalLabel(rolls.last().total))) {
            for (qsizetype index = first; index <= last; ++index)
                write(areaOfRun(index, index), totalLabel(rolls[index].total));
        } else {
            write(run, totalLabel(rolls[first].total) + u'–' + totalLabel(rolls[last].total));
        }

        const QString fault = row == PossibleRoll::noRow ? tr("gap") : tr("both");
        QString name = troubled ? fault : m_step.rows[row].letter;
        if (!troubled && rollsAgain(m_step, m_step.rows[row]) && fits(run, tr("again")))
            name = tr("again");
        const QFont small = theme.font(troubled ? TextRole::Badge : TextRole::Secondary);
        if (textWidth(name, small) <= run.width() + Theme::smallGap) {
            const QRect under(qRound(run.left()) - 2, qRound(run.bottom()),
                              qRound(run.width()) + Theme::smallGap, theme.scaled(stripLetterHeight));
            paintLine(painter, under, name, small, troubled ? swatch.ink : theme.secondaryText,
                      Qt::AlignHCenter);
        }
    }

    Binding<Step> m_binding;
    qsizetype m_column;
    Step m_step;
    RollCoverage m_coverage;
    QString m_proviso; ///< Of the odds beside the rows. Only the last strip of a grid has it.
};

} // namespace

QWidget* newCoverageStrip(const Binding<Step>& step, qsizetype column)
{
    return new CoverageStrip(step, column);
}

} // namespace clockmaker
