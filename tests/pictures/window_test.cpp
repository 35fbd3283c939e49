#include "core/model/picture_uses.h"
#include "core/storage/file_writing.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/picture_view.h"
#include "editor/play/side/piles_drawing.h"
#include "tests/pictures/sample_pictures.h"
#include "tests/support/file_choice.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QTimer>

using namespace clockmaker;
using namespace clockmaker::testing;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aStepsPictureIsChosenKeptAndRemoved()
    {
        WindowDriver user(
            designWith("flows: [{name: a, steps: [{step: 1, kind: say, text: Look., end: yes}]}]"));
        const auto openStep = [&user] {
            user.press("Ctrl+1");
            user.document().reveal({user.design().flows[0].id, user.design().flows[0].steps[0].id});
        };
        QCOMPARE(errorOf(writeFileBytes(user.path("Fort.png"), m_step)), "");
        QCOMPARE(errorOf(writeFileBytes(user.path("notes.png"), "Words")), "");
        openStep();
        willChooseFile(user.window(), user.path("notes.png"));
        user.click("Picture");
        QTRY_VERIFY(user.shows("“notes.png” cannot be used as a picture."));
        willChooseFile(user.window(), user.path("Fort.png"));
        user.click("Picture");
        QTRY_COMPARE(user.design().flows[0].steps[0].picture.text, "fort");

        user.reopen();
        openStep();
        QTRY_COMPARE(picturesOnShow(user).size(), 1);
        user.click("Remove the picture");
        QVERIFY(user.design().pictures.isEmpty() && picturesOnShow(user).isEmpty());
        user.press("Ctrl+Z");
        QCOMPARE(picturesOnShow(user).size(), 1);
    }

    void aPictureOfTheDesignIsChosenForACardAndForThePagesHead()
    {
        WindowDriver user(drawing({}));
        const auto chooseFirst = [&user](const QString& field) {
            QTimer watch;
            watch.callOnTimeout([&] {
                if (!qobject_cast<Dialog*>(user.front()))
                    return;
                watch.stop();
                if (field.contains("head"))
                    user.press("Return");
                else
                    user.click("Use this picture");
            });
            watch.start(20);
            user.click(field);
        };
        user.press("Ctrl+5");
        chooseFirst("Picture in the head of the page");
        QCOMPARE(user.design().picture.text, "step");
        user.press("Ctrl+1");
        user.document().reveal({.item = user.design().decks[0].id});
        chooseFirst("Picture on “Hare”");
        QCOMPARE(user.design().decks[0].cards[0].picture.text, "step");
        QVERIFY(shownPictures(user.design()) == QSet<QString>({"step", "back", "draw"}));
        QCOMPARE(user.design().pictures.size(), 3);
    }

    void playShowsOnlyWhatThePlayerMaySee_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<bool>("showsFace");
        QTest::addColumn<qsizetype>("backs");
        QTest::newRow("face up") << QByteArray() << true << qsizetype{0};
        QTest::newRow("face down") << QByteArray("to: aside,") << false << qsizetype{1};
        QTest::newRow("secret") << QByteArray("secret: yes,") << false << qsizetype{0};
    }

    void playShowsOnlyWhatThePlayerMaySee()
    {
        QFETCH(const QByteArray, keys);
        QFETCH(const bool, showsFace);
        QFETCH(const qsizetype, backs);
        WindowDriver user(drawing(keys));
        user.press("Ctrl+2");
        user.press("Return");
        QTRY_COMPARE(picturesOnShow(user).count(m_step), 1);
        for (int press = 0; press < 2 && !user.shows("It is done."); ++press)
            user.press("Space");
        QVERIFY(user.shows("It is done."));
        QCOMPARE(picturesOnShow(user).contains(m_face), showsFace);
        QCOMPARE(picturesOnShow(user).count(m_back), backs);
        QVERIFY(!picturesOnShow(user).contains(m_draw));
        QCOMPARE(pilesShow(user, Qt::red), showsFace);
        QCOMPARE(pilesShow(user, Qt::blue), backs > 0);
    }

private:
    /// A roll, and then a draw with these further keys.
    Design drawing(const QByteArray& keys) const
    {
        return designWith(
            "decks: [{name: orders, back picture: back, cards: [{name: Hare, face picture: face}],\n"
            "         piles: [draw, discard, aside], face down: [aside]}]\n"
            "flows: [{name: a, steps: [\n"
            "  {step: 1, kind: roll, dice: d6, picture: step, rows: [{faces: 1-6}], go: 2},\n"
            "  {step: 2, kind: draw, deck: orders, " +
                keys +
                " picture: draw, rows: [{label: Drawn}], go: 3},\n"
                "  {step: 3, kind: say, text: It is done., end: yes}]}]",
            {{"step", m_step}, {"face", m_face}, {"back", m_back}, {"draw", m_draw}});
    }

    static QByteArrayList picturesOnShow(WindowDriver& user)
    {
        QByteArrayList pictures;
        for (const PictureView* view : user.window().findChildren<PictureView*>()) {
            if (view->isVisible())
                pictures << view->picture();
        }
        return pictures;
    }

    static bool pilesShow(WindowDriver& user, const QColor& colour)
    {
        QCoreApplication::processEvents();
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            if (!widget->isVisible() || !dynamic_cast<PilesDrawing*>(widget))
                continue;
            const QImage image = widget->grab().toImage();
            for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
                if (image.pixelColor(pixel % image.width(), pixel / image.width()) == colour)
                    return true;
            }
        }
        return false;
    }

    QByteArray m_step = plainPng(Qt::green);
    QByteArray m_face = plainPng(Qt::red);
    QByteArray m_back = plainPng(Qt::blue);
    QByteArray m_draw = plainPng(Qt::yellow);
};

CLOCKMAKER_TEST(WindowTest)
#include "window_test.moc"
