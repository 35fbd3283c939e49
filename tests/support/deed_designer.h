#pragma once

#include "core/model/lookup.h"
#include "tests/support/scripted_play.h"

#include <QRandomGenerator>

namespace clockmaker::testing {

/// Makes sound designs of a few flows that jump, wait and run one another. Each row that speaks says a word
/// of its own, such as "Deed17".
class DeedDesigner {
public:
    explicit DeedDesigner(std::uint32_t seed, bool hasLoops = false) : m_random(seed), m_hasLoops(hasLoops) {}

    Design design()
    {
        QString text = "settings: [{name: option, type: yes/no}]\nvariables:\n";
        for (int i = 0; i < 4; ++i)
            text += QString("  - {name: flag%1, type: yes/no}\n").arg(i);
        text += "flows:\n";
        m_flows = m_random.bounded(1, 5);
        for (int flow = 0; flow < m_flows; ++flow) {
            text += QString("  - name: flow%1\n    steps:\n").arg(flow);
            m_steps = m_random.bounded(1, flow == 0 ? 7 : 4);
            for (int step = 1; step <= m_steps; ++step)
                text += QString("      - {step: %1, %2}\n").arg(step).arg(rule(flow > 0 && step == 1));
            text += std::exchange(m_bodies, {});
        }
        Design design = designFromText(text);
        for (Flow& flow : design.flows) {
            for (Step& step : flow.steps)
                forEachJump(step, [&](Jump& jump) { aimAtRow(flow, jump); });
        }
        return design;
    }

private:
    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    QString target() { return QString::number(m_random.bounded(1, m_steps + 1)); }

    void aimAtRow(const Flow& flow, Jump& jump)
    {
        const Step& step = *findById(flow.steps, jump.to.step);
        if (oneIn(6) && !step.label.startsWith("body"))
            jump.to.row = step.rows[m_random.bounded(step.rows.size())].id;
    }

    QString row(QStringList fields)
    {
        if (!oneIn(4))
            fields << QString("text: Deed%1").arg(++m_deeds);
        if (oneIn(4))
            fields << QString("effects: [{run: flow%1%2}]")
                          .arg(m_random.bounded(m_flows))
                          .arg(oneIn(5) ? ", times: 2" : "");
        if (oneIn(3)) {
            fields << "end: yes";
        } else {
            if (oneIn(6))
                fields << "wait: {turns: 2}";
            fields << (oneIn(6) ? QString("go: [%1, {to: %2, when: d6 <= 2}]").arg(target(), target())
                                : "go: " + target());
        }
        return u'{' + fields.join(", ") + u'}';
    }

    /// Its body is a step of its own, which may be a loop too.
    QString loop(const QString& closingRow)
    {
        const int deed = ++m_deeds;
        const QString body =
            oneIn(3) ? loop("{end: yes}") : QString("rows: [{text: Deed%1, end: yes}]").arg(deed);
        m_bodies += QString("      - {step: body%1, %2}\n").arg(deed).arg(body);
        return QString("kind: each, times: 2, do: body%1, rows: [%2]").arg(deed).arg(closingRow);
    }

    /// A flow that is run must be able to end, or what follows the call is never reached.
    QString rule(bool mustEnd)
    {
        if (m_hasLoops && !mustEnd && oneIn(5))
            return loop(row({}));
        const int kind = m_random.bounded(5);
        const int count = kind == 0 ? 1 : m_random.bounded(2, 5);
        QStringList rows;
        for (int i = 0; i < count; ++i) {
            QStringList fields;
            if (kind == 1)
                fields << QString("faces: %1").arg(i + 1);
            if (kind == 2)
                fields << QString("label: Choice %1").arg(i);
            if (kind > 2 && i + 1 < count) {
                fields << (oneIn(6) ? QString("when: option") : QString("when: flag%1").arg(i));
                if (oneIn(4))
                    fields << (oneIn(2) ? "percent: 30" : "percent: 30, else: " + target());
                if (i == 0 && oneIn(2))
                    fields << "label: \"Yes\"";
            }
            rows << (mustEnd && i + 1 == count
                         ? QString("{%1}").arg(
                               (fields << QString("text: Deed%1, end: yes").arg(++m_deeds)).join(", "))
                         : row(fields));
        }
        const QStringList heads{"kind: say", QString("kind: roll, dice: d%1").arg(count), "kind: choose",
                                "kind: check", "kind: check, title: \"Is it so?\""};
        return QString("%1, rows: [%2]").arg(heads[kind], rows.join(", "));
    }

    QRandomGenerator m_random;
    bool m_hasLoops;
    QString m_bodies; ///< The steps in the loops of the flow that is being made.
    int m_flows = 0;
    int m_steps = 0;
    int m_deeds = 0;
};

} // namespace clockmaker::testing
