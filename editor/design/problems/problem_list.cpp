#include "editor/design/problems/problem_list.h"

#include "core/render/theme/painting.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

#include <QFontMetrics>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace clockmaker {
namespace {

constexpr int findingHeight = 46;
constexpr int findingsInSight = 5;

} // namespace

class ProblemList::Model : public QAbstractListModel {
public:
    Model(const Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {}

    void setFindings(const QList<Finding>& findings)
    {
        beginResetModel();
        m_findings = findings;
        endResetModel();
    }

    const Finding& at(const QModelIndex& index) const { return m_findings[index.row()]; }
    QString placeAt(const QModelIndex& index) const
    {
        return describePlace(m_document.design(), at(index).problem.place);
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_findings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        if (role == Qt::DisplayRole)
            return at(index).problem.message;
        if (role == Qt::AccessibleDescriptionRole)
            return placeAt(index);
        return role == Qt::ToolTipRole ? plainToolTip(at(index).problem.message) : QVariant();
    }

private:
    const Document& m_document;
    QList<Finding> m_findings;
};

class ProblemList::Delegate : public QStyledItemDelegate {
public:
    Delegate(const Model& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, currentTheme().scaled(findingHeight)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const Finding& finding = m_model.at(index);
        const Problem::Severity severity = finding.problem.severity;
        const QColor ink = theme.swatch(toneOf(severity)).ink;
        painter->fillRect(option.rect,
                          option.state & QStyle::State_Selected ? theme.accent.tint : theme.panel);
        if (option.state & QStyle::State_MouseOver)
            painter->fillRect(option.rect, theme.hover);
        painter->fillRect(option.rect.adjusted(0, 0, 0, 1 - option.rect.height()), theme.hairline);

        QRect rest = option.rect.adjusted(Theme::gutter, 0, -Theme::gutter, 0);
        const auto take = [&rest](int width) {
            const QRect taken(rest.topLeft(), QSize(width, rest.height()));
            rest.setLeft(rest.left() + width + Theme::gap);
            return taken;
        };
        const int inset = (rest.height() - theme.iconSize()) / 2;
        paintIcon(*painter, iconNameOf(severity), take(theme.iconSize()).adjusted(0, inset, 0, -inset), ink);
        paintLine(*painter, take(theme.scaled(64)), severityTitle(severity), theme.font(TextRole::Badge),
                  ink);
        paintLine(*painter, take(std::min(theme.scaled(200), rest.width() / 4)), m_model.placeAt(index),
                  theme.font(TextRole::Secondary), theme.secondaryText);
        paintSentences(*painter, rest, finding.headline, finding.detail, false);
    }

private:
    const Model& m_model;
};

ProblemList::ProblemList(const Document& document, QWidget* parent)
    : QListView(parent), m_model(new Model(document, this))
{
    setModel(m_model);
    setItemDelegate(new Delegate(*m_model, this));
    setAccessibleName(tr("Problems"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void ProblemList::setFindings(const QList<Finding>& findings)
{
    m_model->setFindings(findings);
    updateGeometry();
}

void ProblemList::highlight(int index)
{
    setCurrentIndex(m_model->index(index));
}

QSize ProblemList::sizeHint() const
{
    return {QListView::sizeHint().width(),
            std::min(m_model->rowCount({}), findingsInSight) * currentTheme().scaled(findingHeight)};
}

void ProblemList::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    QListView::keyPressEvent(event);
    if (currentIndex().isValid() && (currentIndex() != before || isEnter(event->key())))
        emit chosen(currentIndex().row());
}

Tone toneOf(Problem::Severity severity)
{
    if (severity == Problem::Severity::Error)
        return Tone::Trouble;
    return severity == Problem::Severity::Warning ? Tone::Caution : Tone::Secondary;
}

QString iconNameOf(Problem::Severity severity)
{
    if (severity == Problem::Severity::Error)
        return "warning";
    return severity == Problem::Severity::Warning ? "help" : "info";
}

void paintSentences(QPainter& painter, const QRect& area, const QString& headline, const QString& detail,
                    bool mayJoin)
{
    const Theme& theme = currentTheme();
    const QFont strong = theme.font(TextRole::Strong);
    const QFont body = theme.font(TextRole::Body);
    const int indent = textWidth(headline, strong) + Theme::gap;
    QRect first = area;
    QRect second = area.adjusted(indent, 0, 0, 0);
    if (!detail.isEmpty() && (!mayJoin || textWidth(detail, body) > second.width())) {
        const int lineHeight = QFontMetrics(body).height() + 2;
        first = {area.left(), area.center().y() - lineHeight + 1, area.width(), lineHeight};
        second = first.translated(0, lineHeight);
    }
    paintLine(painter, first, headline, strong, theme.text);
    if (!detail.isEmpty())
        paintLine(painter, second, detail, body, theme.text);
}

} // namespace clockmaker
