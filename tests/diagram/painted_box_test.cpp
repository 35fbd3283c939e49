#include "core/render/theme/painting.h"
#include "tests/support/test_registry.h"

#include <QPainter>
#include <QWidget>

using namespace clockmaker;

class PaintedBoxTest : public QObject {
    Q_OBJECT

    static void paintSamples(QPaintDevice* device)
    {
        QPainter painter(device);
        painter.fillRect(0, 0, 200, 200, Qt::yellow);
        paintBox(painter, QRect(4, 4, 120, 40), 8, Qt::white, Qt::darkBlue);
        paintBox(painter, QRect(4, 50, 120, 40), 6, {}, Qt::darkBlue, 2);
        paintBox(painter, QRect(4, 100, 120, 40), 4, QColor(0, 0, 0, 60));
        paintBox(painter, QRect(4, 150, 16, 16), 8, Qt::red, Qt::black);
    }

    class Samples : public QWidget {
    protected:
        void paintEvent(QPaintEvent* /*event*/) override { paintSamples(this); }
    };

private slots:
    void aBoxLooksTheSameInAWidgetAsInAPicture()
    {
        Samples widget;
        widget.resize(200, 200);
        const QImage assembled = widget.grab().toImage();
        QImage drawn(200, 200, QImage::Format_ARGB32_Premultiplied);
        paintSamples(&drawn);
        int worst = 0;
        for (int y = 0; y < drawn.height(); ++y) {
            for (int x = 0; x < drawn.width(); ++x)
                worst = std::max(worst, std::abs(qGray(drawn.pixel(x, y)) - qGray(assembled.pixel(x, y))));
        }
        QVERIFY2(worst <= 8, qPrintable(QString::number(worst)));
    }
};

CLOCKMAKER_TEST(PaintedBoxTest)
#include "painted_box_test.moc"
