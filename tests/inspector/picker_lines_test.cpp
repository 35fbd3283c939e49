#include "core/formats/text_form/examples.h"
#include "editor/kit/fields/forms/target_options.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/fields/value_picker.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QListWidget>
#include <QRegularExpression>
#include <QTest>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// What the picker shows, without its headings. A line that is cut short fails the test.
QStringList linesShown(const PickerOptions& options)
{
    QWidget anchor;
    anchor.resize(120, 30);
    PickerPopup::open(&anchor, options);
    const auto* list = anchor.findChild<QListWidget*>();
    QStringList lines;
    for (int row = 0; row < list->count(); ++row) {
        const QListWidgetItem* item = list->item(row);
        if (item->flags() == Qt::NoItemFlags)
            continue;
        const QRect room(0, 0, list->viewport()->width(), item->sizeHint().height());
        if (!room.contains(list->fontMetrics().boundingRect(room, Qt::TextWordWrap, item->text())))
            QTest::qFail(qPrintable("Cut short: " + item->text()), __FILE__, __LINE__);
        lines << item->text();
    }
    return lines;
}

} // namespace

class PickerLinesTest : public QObject {
    Q_OBJECT

private slots:
    void likeLinesAreToldApart()
    {
        const PickerOptions options{{{.title = "Name", .group = "Ships"},
                                     {.title = "Name", .group = "Ports"},
                                     {.title = "Hull", .detail = "it.hull"},
                                     {.title = "Hull", .detail = "foe.hull"},
                                     {.title = "Guns"},
                                     {.title = "Guns"}}};
        QCOMPARE(linesShown(options), (QStringList{"Name (Ships)", "Name (Ports)", "Hull (it.hull)",
                                                   "Hull (foe.hull)", "Guns (1)", "Guns (2)"}));
    }

    void noPickerOfAnExampleHasTwoLinesAlike_data()
    {
        QTest::addColumn<QString>("example");
        for (const QString& example : exampleNames())
            QTest::newRow(qPrintable(example)) << example;
    }

    /// In the last step of its longest flow, where most is in scope.
    void noPickerOfAnExampleHasTwoLinesAlike()
    {
        QFETCH(const QString, example);
        const Design design = exampleDesign(example);
        const Flow flow =
            std::ranges::max(design.flows, {}, [](const Flow& each) { return each.steps.size(); });
        const Step& step = flow.steps.last();
        const ValuePicker picker(design, {.place = {flow.id, step.id, step.rows.first().id}});
        for (const PickerOptions& options :
             {picker.values(ValueUse::Role::Value, std::nullopt, {}),
              picker.values(ValueUse::Role::Target, ValueType{}, {}),
              picker.values(ValueUse::Role::Record, std::nullopt, {}),
              {targetOptions(design, flow, {}, {}) + flowOptions(design, {}, {})}}) {
            QStringList lines = linesShown(options);
            QCOMPARE(lines.removeDuplicates(), 0);
            // A number would tell them apart, but not say which is which.
            QCOMPARE(lines.filter(QRegularExpression(R"(\(1\)$)")), QStringList());
        }
    }
};

CLOCKMAKER_TEST(PickerLinesTest)
#include "picker_lines_test.moc"
