#pragma once

class QApplication;

namespace clockmaker::testing {

/// Puts each of the program's own item models under a QAbstractItemModelTester, from when its view is first
/// shown. A model that then breaks Qt's contract fails the test that is running.
void testEveryItemModel(QApplication& application);

} // namespace clockmaker::testing
