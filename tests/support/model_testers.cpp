#include "tests/support/model_testers.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>

namespace clockmaker::testing {
namespace {

/// A model without Q_OBJECT goes by the name of its abstract base.
bool isOurModel(const QAbstractItemModel& model)
{
    const QByteArrayView name(model.metaObject()->className());
    return name.startsWith("clockmaker::") || name.startsWith("QAbstract");
}

class ModelTesterInstaller : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* view =
            event->type() == QEvent::Show ? qobject_cast<QAbstractItemView*>(watched) : nullptr;
        QAbstractItemModel* model = view ? view->model() : nullptr;
        if (model && isOurModel(*model) && !model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, model);
        return false;
    }
};

} // namespace

void testEveryItemModel(QApplication& application)
{
    application.installEventFilter(new ModelTesterInstaller(&application));
}

} // namespace clockmaker::testing
