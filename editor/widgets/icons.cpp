#include "editor/widgets/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace clockmaker {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_tone); }
    QString iconName() override { return m_name; }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const Theme& theme = presentTheme();
        paintIcon(*painter, m_name, area,
                  mode == QIcon::Disabled ? theme.disabledText : theme.swatch(m_tone).ink);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QString m_name;
    Tone m_tone;
};

QSvgRenderer& tintedRenderer(const QString& name, const QColor& colour)
{
    thread_local std::map<std::pair<QString, QRgb>, QSvgRenderer> renderers;
    const auto [entry, isNew] = renderers.try_emplace({name, colour.rgb()});
    if (isNew) {
        QFile file(":/icons/" + name + ".svg");
        if (file.open(QIODevice::ReadOnly))
            entry->second.load(file.readAll().replace("currentColor", colour.name().toLatin1()));
        else
            qWarning("There is no icon called %s", qPrintable(name));
    }
    return entry->second;
}

} // namespace

QIcon themedIcon(const QString& name, Tone tone)
{
    return QIcon(new ThemedIconEngine(name, tone));
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour)
{
    const double side = std::min(area.width(), area.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(area.center());
    painter.save();
    painter.setOpacity(painter.opacity() * static_cast<double>(colour.alphaF()));
    tintedRenderer(name, colour).render(&painter, square);
    painter.restore();
}

} // namespace clockmaker
