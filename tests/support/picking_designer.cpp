#include "tests/support/picking_designer.h"

#include "app/window/project_page.h"
#include "core/analysis/checker/checker.h"
#include "core/model/lookup.h"
#include "editor/design/data/data_editor.h"
#include "editor/design/data/map_editor.h"
#include "editor/design/inspector/inspector.h"
#include "editor/kit/widgets/mode.h"
#include "tests/support/canvas_area.h"

#include <QApplication>
#include <QClipboard>
#include <QListView>
#include <QListWidget>
#include <QRegularExpression>
#include <QTest>

namespace clockmaker::testing {
namespace {

void requirePlain(const QString& typed)
{
    QVERIFY2(PickingDesigner::mayType(typed), qPrintable("This would have to be picked: " + typed));
}

/// A search cannot write a rule, but it must not look as though it did.
void requireSearch(const QString& words)
{
    static const QRegularExpression signs(R"([-+*/<>=(){}."])");
    QVERIFY2(!words.contains(signs), qPrintable(words));
}

} // namespace

PickingDesigner::PickingDesigner()
{
    m_window.click("New design");
}

bool PickingDesigner::mayType(const QString& typed)
{
    static const QRegularExpression numberRangeOrDice(R"(^(\d+(-\d+|\+)?|\d*d\d+)$)");
    static const QRegularExpression name(R"(^\p{L}+(([ -]|\. )\p{L}+)*\??$)");
    static const QRegularExpression operators(R"(\b(and|or|not|mod|where)\b)");
    return typed.contains(numberRangeOrDice) || (typed.contains(name) && !typed.contains(operators));
}

void PickingDesigner::addPart(const QString& command, const QString& title)
{
    requirePlain(title);
    PanelDriver(m_window, &m_window.window()).chooseFromMenu("Add a part", command);
    m_window.type(title + u'\n');
}

void PickingDesigner::openPart(const QString& title)
{
    auto* list = m_window.find<QListView>("Parts of the design");
    QVERIFY(list);
    const QModelIndexList found =
        list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, title, 1, Qt::MatchExactly);
    QVERIFY2(!found.isEmpty(), qPrintable(title));
    m_window.click(list->viewport(), list->visualRect(found.first()).center());
}

void PickingDesigner::addStep(const QString& kind, const QString& title)
{
    requirePlain(title);
    m_window.click(kind);
    type("Title", title);
    m_window.press("Return");
}

void PickingDesigner::selectStep(const QString& label)
{
    m_window.press("Alt+1, F");
    auto* canvas = m_window.find<Canvas>();
    const Step* step = findStepByLabel(*m_window.document().flow(), label);
    QVERIFY2(canvas && step, qPrintable(label));
    const StepId id = step->id;
    m_window.click(canvas, areaOnCanvas(*canvas, id).center());
    QCOMPARE(m_window.document().selection().step(), id);
}

void PickingDesigner::selectRow(int row)
{
    const Selection selection = m_window.document().selection();
    const Step* step = findStep(design(), selection.flow, selection.step());
    QVERIFY(step);
    const bool hasOdds = step->uses(RowField::Faces) || step->uses(RowField::Weight);
    panel().clickCell("Rows", row, hasOdds ? "Odds" : "Applies");
}

void PickingDesigner::click(const QString& name, int nth)
{
    panel().click(name, nth);
}

void PickingDesigner::chooseFromMenu(const QString& button, const QString& line)
{
    panel().chooseFromMenu(button, line);
}

void PickingDesigner::type(const QString& field, const QString& typed)
{
    requirePlain(typed);
    const QWidget* focused = QApplication::focusWidget();
    QCOMPARE(focused ? focused->accessibleName() : QString(), field);
    m_window.type(typed);
}

void PickingDesigner::fill(const QString& field, const QString& typed, int nth)
{
    requirePlain(typed);
    panel().fill(field, typed + u'\n', nth);
}

void PickingDesigner::fillRows(const QString& heading, const QStringList& cells)
{
    for (int row = 0; row < cells.size(); ++row) {
        requirePlain(cells[row]);
        panel().fillCell("Rows", row, heading, cells[row]);
    }
}

void PickingDesigner::paste(const QList<QStringList>& lines)
{
    QString text;
    for (const QStringList& cells : lines) {
        // The corner of a chart has the titles of both its axes.
        for (const QString& cell : cells.join(" \\ ").split(" \\ "))
            requirePlain(cell);
        text += cells.join(u'\t') + u'\n';
    }
    QApplication::clipboard()->setText(text);
    click("Paste");
}

void PickingDesigner::write(const QString& field, const QString& words)
{
    QVERIFY2(field.startsWith("What the player reads"), qPrintable(field));
    click(field);
    static const QRegularExpression brace("[{}]");
    bool isValue = false;
    for (const QString& part : words.split(brace)) {
        if (std::exchange(isValue, !isValue)) {
            m_window.press("Alt+Down");
            answer({part});
        } else {
            m_window.type(part);
        }
    }
}

void PickingDesigner::pick(const QString& field, const QStringList& searches, int nth)
{
    panel().openPicker(field, nth);
    answer(searches);
}

void PickingDesigner::answer(const QStringList& searches)
{
    for (const QString& words : searches) {
        requireSearch(words);
        QVERIFY2(QApplication::activePopupWidget(), qPrintable(words));
        m_window.type(words);
        // A search that finds nothing would make something new of its words.
        const QString line = m_window.find<QListWidget>()->currentIndex().data().toString();
        QVERIFY2(!line.startsWith("New "), qPrintable(line));
        m_window.press("Return");
    }
    QVERIFY2(!QApplication::activePopupWidget(), qPrintable(searches.join(", ")));
}

void PickingDesigner::create(const QString& field, const QString& creator, const QString& name, int nth)
{
    requirePlain(name);
    panel().create(field, creator, name, nth);
}

void PickingDesigner::add(const QString& button, const QString& name)
{
    click(button);
    type("Search", name);
    m_window.press("Return");
}

void PickingDesigner::placeSpace(const QString& name, QPoint point)
{
    auto* map = m_window.find<MapEditor>();
    m_window.doubleClick(map, point);
    type("Name of the space", name);
    m_window.press("Return");
}

void PickingDesigner::linkSpaces(const QString& first, const QString& second)
{
    auto* map = m_window.find<MapEditor>();
    QVERIFY(map);
    QHash<QString, QPoint> points;
    for (const SpaceMap::Space& space : map->map().spaces)
        points.insert(space.name, map->toWidget(space.centre));
    m_window.drag(map, points.value(first), points.value(second));
}

QString PickingDesigner::findings()
{
    QStringList messages;
    for (const Finding& finding : check(design()))
        messages << finding.problem.message;
    return messages.join(u'\n');
}

void PickingDesigner::tryIt()
{
    m_window.click("Try it");
}

void PickingDesigner::play(const QString& keys)
{
    QCOMPARE(m_window.window().page()->mode()->key(), "play");
    m_window.press(keys);
}

PanelDriver PickingDesigner::panel()
{
    QWidget* page = m_window.find<DataEditor>();
    return {m_window, page ? page : m_window.find<Inspector>()};
}

} // namespace clockmaker::testing
