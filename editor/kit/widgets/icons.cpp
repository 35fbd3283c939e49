#include "editor/kit/widgets/icons.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"

#include <QIconEngine>
#include <QPainter>

namespace clockmaker {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_tone); }
    QString iconName() override { return m_name; }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const Theme& theme = currentTheme();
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

} // namespace

QIcon themedIcon(const QString& name, Tone tone)
{
    return QIcon(new ThemedIconEngine(name, tone));
}

} // namespace clockmaker
