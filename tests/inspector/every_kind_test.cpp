#include "core/compile/compiler.h"
#include "core/formats/text_form/text_form.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/render/diagram/diagram_painter.h"
#include "core/steps/step_kind.h"
#include "core/storage/design_json.h"
#include "core/wording/wording.h"
#include "editor/design/inspector/inspector.h"
#include "editor/document/document.h"
#include "tests/support/panel_driver.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QPainter>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Gives every described field a value that is not its default. No name in it is known to any design.
template <class T>
void fillEveryField(T& value)
{
    if constexpr (std::is_same_v<T, QString>)
        value = "unknown";
    else if constexpr (schema::isA<T, Written>)
        fillEveryField(value.text);
    else if constexpr (std::is_enum_v<T> || std::is_arithmetic_v<T>)
        value = static_cast<T>(1);
    else if constexpr (schema::isA<T, QList>)
        fillEveryField(value.emplaceBack());
    else if constexpr (schema::isA<T, std::optional>)
        fillEveryField(value.emplace());
    else if constexpr (std::is_same_v<T, Target>)
        value.lost = "unknown";
    else if constexpr (schema::isA<T, std::variant>)
        std::visit([](auto& held) { fillEveryField(held); }, value);
    else if constexpr (!schema::isA<T, Shared>)
        describe(schema::Of<T>{}, [&](auto /*key*/, auto member) { fillEveryField(value.*member); });
}

/// A kind of step, or one entry of the menu of effects on a step that only speaks.
struct KindSample {
    QString title;
    Step fresh;

    bool isEffect() const { return !fresh.effects.isEmpty(); }
    Step filled() const
    {
        Step step = fresh;
        if (isEffect())
            fillEveryField(step.effects.first().operation);
        else
            fillEveryField(step.rule);
        return step;
    }
};

template <class... Deeds>
QList<KindSample> everySample(schema::Of<std::variant<Deeds...>> /*list*/)
{
    QList<KindSample> samples;
    for (const StepKind kind : allStepKinds)
        samples << KindSample{kindInfo(kind).title, newStep(kind)};
    const auto offer = [&samples](const QString& title, const Effect::Operation& operation) {
        samples << KindSample{title, newStep(kindOf<SayRule>)};
        samples.last().fresh.effects << Effect{operation};
    };
    (Deeds::menu(offer), ...);
    return samples;
}

Design designOfOneStep(const Step& step)
{
    Design design;
    addStep(design, addFlow(design, "Main"), step);
    return design;
}

const Step& onlyStepOf(const Design& design)
{
    return design.flows.first().steps.first();
}

} // namespace

class EveryKindTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<KindSample>("sample");
        for (const KindSample& sample : everySample(schema::Of<Effect::Operation>{}))
            QTest::newRow(qPrintable(sample.title)) << sample;
    }

    void itIsDeclaredInFull()
    {
        QFETCH_GLOBAL(const KindSample, sample);
        const StepKindInfo& info = kindInfo(sample.fresh.kind());
        QVERIFY(!sample.title.isEmpty() && !info.purpose.isEmpty() && !info.newRows.isEmpty());
        QVERIFY(QFile::exists(":/icons/" + info.key + ".svg"));
        QVERIFY(info.shortcut != Qt::Key_unknown);
        QVERIFY(info.light.ink != info.light.tint && info.dark.ink != info.dark.tint);
        QCOMPARE(info.uses(RowField::Faces), std::holds_alternative<RollRule>(info.newRule));
        QCOMPARE(info.uses(RowField::Fallback), !info.fallbackTitle.isEmpty());
        for (const StepKind other : allStepKinds)
            QCOMPARE(kindInfo(other).shortcut == info.shortcut, other == info.kind);
    }

    void everyFieldIsSavedAndLoaded()
    {
        QFETCH_GLOBAL(const KindSample, sample);
        for (const Step& step : {sample.fresh, sample.filled()}) {
            const Result<Design> read = readDesign(writeDesign(designOfOneStep(step)));
            QCOMPARE(errorOf(read), "");
            QVERIFY(onlyStepOf(*read).rule == step.rule);
            QVERIFY(onlyStepOf(*read).effects == step.effects);
            std::uint32_t lastId = 0;
            QVERIFY(stepFromJson(jsonOf(onlyStepOf(*read)), lastId) == onlyStepOf(*read));
        }
    }

    void itCompilesAndReportsUnknownNames()
    {
        QFETCH_GLOBAL(const KindSample, sample);
        for (const Step& step : {sample.fresh, sample.filled()}) {
            const Design design = designOfOneStep(step);
            const auto compiled = compile(design);
            QVERIFY(compiled->symbols.flows.first().steps.contains(onlyStepOf(design).id));
            for (const Problem& problem : compiled->problems)
                QVERIFY2(problem.place.step == onlyStepOf(design).id, qPrintable(problem.message));
            QVERIFY(step == sample.fresh || hasErrors(compiled->problems));
        }
    }

    void itIsWordedAndPaintedInItsColours()
    {
        QFETCH_GLOBAL(const KindSample, sample);
        const Design design = designOfOneStep(sample.filled());
        for (const Effect& effect : onlyStepOf(design).effects)
            QCOMPARE(Wording(design).effect(effect).contains("unknown", Qt::CaseInsensitive),
                     hasFields(effect.operation));
        Diagram diagram;
        diagram.show(design, design.flows.first().id);
        const DiagramBox& box = diagram.boxes().front();
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            QImage image(box.area.size().toSize(), QImage::Format_RGB32);
            image.fill(theme.canvas);
            QPainter painter(&image);
            painter.translate(-box.area.topLeft());
            DiagramPainter(theme).paintStep(painter, box);
            painter.end();
            QCOMPARE(image.pixelColor(image.width() / 2, 3), theme.swatch(sample.fresh.kind()).tint);
        }
    }

    void itIsPickedInTheInspectorThenEditedAndUndone()
    {
        QFETCH_GLOBAL(const KindSample, sample);
        WindowDriver window(designOfOneStep(newStep(kindOf<SayRule>)));
        window.press("Ctrl+1");
        const Design before = window.design();
        const Place place{before.flows.first().id, onlyStepOf(before).id};
        window.document().reveal(place);
        PanelDriver inspector(window, window.find<Inspector>());
        if (sample.isEffect())
            inspector.pick("Effect", sample.title);
        else
            inspector.chooseFromMenu("Kind of step", sample.title);
        QVERIFY(onlyStepOf(window.design()).rule == sample.fresh.rule);
        QVERIFY(onlyStepOf(window.design()).effects == sample.fresh.effects);

        // The form follows an edit of every field, and writes none of them back.
        const Step filled = sample.filled();
        window.document().edit("Fill in", [&](Design& design) {
            findStep(design, place.flow, place.step)->rule = filled.rule;
            findStep(design, place.flow, place.step)->effects = filled.effects;
        });
        inspector.fill("Title", "Tried");
        const Design after = window.design();
        QCOMPARE(onlyStepOf(after).title, "Tried");
        QVERIFY(onlyStepOf(after).rule == filled.rule && onlyStepOf(after).effects == filled.effects);

        QUndoStack& history = *window.document().undoStack();
        history.setIndex(0);
        QVERIFY(window.design() == before);
        history.setIndex(history.count());
        QVERIFY(window.design() == after);
    }
};

CLOCKMAKER_TEST(EveryKindTest)
#include "core/model/schema/step_schema.h"
#include "every_kind_test.moc"
