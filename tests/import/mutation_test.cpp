#include "core/formats/text_form/text_form.h"
#include "tests/import/imported.h"
#include "tests/import/mutations.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void damagedInputGivesAMessageOrADesignThatCanBeSaved()
    {
        QRandomGenerator random(20'240'613);
        const QList<Specimen> all = specimens();
        int imported = 0;
        for (const Specimen& specimen : all) {
            for (int round = 0; round < 60; ++round) {
                const QByteArray bytes = mutated(specimen.text.toUtf8(), all, random);
                const Result<importing::Import> import = importOfBytes(bytes);
                if (!import) {
                    QVERIFY2(!import.error().message.isEmpty(), bytes.toPercentEncoding());
                    continue;
                }
                ++imported;
                const QByteArray saved = writeDesign(import->design);
                const Result<Design> loaded = readDesign(saved);
                QVERIFY2(loaded && writeDesign(*loaded) == saved,
                         bytes.toPercentEncoding() + errorOf(loaded).toUtf8());
            }
        }
        QVERIFY(imported > all.size() * 20);
    }
};

CLOCKMAKER_TEST(MutationTest)
#include "mutation_test.moc"
