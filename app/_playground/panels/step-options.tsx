import type { Step, ToolStep } from '@/lib/engine/job';
import { cannedResponse } from '@/lib/protocol/tools';
import { Badge } from '../../_ui/badge';
import { DropdownButton } from '../../_ui/button';
import { Field, Select } from '../../_ui/field';
import { Popover } from '../../_ui/popover';
import { usePlayground } from '../store/context';
import { withStep } from '../store/steps';
import { JSON_VALUE, readField, TEXT } from './formats';
import { ParsedField } from './parsed-field';

type Ending = 'canned' | 'response' | 'error';

function endingOf(step: ToolStep): Ending {
  if (step.error !== undefined) return 'error';
  return step.response === undefined ? 'canned' : 'response';
}

function ToolEnding({ step }: { step: ToolStep }) {
  const edit = usePlayground((state) => state.edit);
  const ending = endingOf(step);

  function handleChange(chosen: string) {
    const response = chosen === 'response' ? cannedResponse(step.tool, step.input ?? {}, () => undefined) : undefined;
    edit((snapshot) => withStep(snapshot, { response, error: chosen === 'error' ? 'Exit code 1' : undefined }), {
      undoable: ending === 'canned' ? undefined : `Your ${ending} was removed.`,
    });
  }

  return (
    <>
      <Field label="The tool">
        {(control) => (
          <Select {...control} value={ending} onChange={({ target }) => handleChange(target.value)}>
            <option value="canned">Returns a canned response</option>
            <option value="response">Returns my response</option>
            <option value="error">Fails</option>
          </Select>
        )}
      </Field>
      {ending === 'response' && (
        <ParsedField
          multiline
          label="Response, as JSON"
          initialText={JSON_VALUE.write(step.response)}
          apply={(snapshot, text) => withStep(snapshot, { response: JSON_VALUE.read(text) })}
        />
      )}
      {ending === 'error' && (
        <ParsedField
          multiline
          label="Error"
          initialText={step.error ?? ''}
          apply={(snapshot, error) => withStep(snapshot, { error })}
        />
      )}
    </>
  );
}

export function StepOptions({ step }: { step: Step }) {
  const edit = usePlayground((state) => state.edit);
  const isTool = 'tool' in step;
  const isEvent = 'event' in step;
  const own = isTool ? endingOf(step) !== 'canned' : isEvent && step.callSkipped;
  const changed = [step.answer === 'deny', step.agent, step.cwd, own].filter(Boolean).length;
  return (
    <Popover
      label="Options"
      trigger={<DropdownButton>Options {changed > 0 && <Badge tone="accent">{changed}</Badge>}</DropdownButton>}
    >
      <Field label="If asked, the user">
        {(control) => (
          <Select
            {...control}
            value={step.answer ?? 'allow'}
            onChange={({ target }) =>
              edit((snapshot) => withStep(snapshot, { answer: target.value === 'deny' ? 'deny' : undefined }))
            }
          >
            <option value="allow">Allows it</option>
            <option value="deny">Denies it</option>
          </Select>
        )}
      </Field>
      {isTool && <ToolEnding step={step} />}
      <ParsedField
        label="Inside a subagent"
        placeholder="general-purpose"
        hint="Its type. Leave it empty for the main agent."
        initialText={step.agent ?? ''}
        apply={(snapshot, text) => withStep(snapshot, { agent: readField(TEXT, text.trim()) })}
      />
      <ParsedField
        label="In the folder"
        placeholder="web"
        hint="From the top of the project, as after a cd. Later steps stay there."
        initialText={step.cwd ?? ''}
        apply={(snapshot, text) => withStep(snapshot, { cwd: readField(TEXT, text.trim()) })}
      />
      {isTool && (
        <ParsedField
          label="Tool name"
          hint="Any tool, such as mcp__github__create_issue."
          initialText={step.tool}
          apply={(snapshot, text) => withStep(snapshot, { tool: text.trim() })}
        />
      )}
      {isEvent && (
        <label>
          <input
            type="checkbox"
            checked={'event' in step && step.callSkipped === true}
            onChange={({ target }) =>
              edit((snapshot) => withStep(snapshot, { callSkipped: target.checked || undefined }))
            }
          />{' '}
          Also call callbacks that the runtime skips
        </label>
      )}
    </Popover>
  );
}
