import { useEffect, useEffectEvent, useRef } from 'react';
import type { JsonObject } from '@/lib/protocol/json';
import styles from './editor.module.css';
import { setJsonSchema } from './languages';
import { createEditor, createModel, monaco } from './monaco';

interface JsonEditorProps {
  label: string;
  text: string;
  schema: JsonObject;
  onChange(text: string): void;
}

const PATH = '/payload/payload.json';

export default function JsonEditor({ label, text, schema, onChange }: JsonEditorProps) {
  const element = useRef<HTMLDivElement>(null);
  const model = useRef<monaco.editor.ITextModel>(undefined);
  const handleChange = useEffectEvent(onChange);
  const currentText = useEffectEvent(() => text);

  useEffect(() => {
    if (!element.current) return;
    const created = createModel(currentText(), 'json', monaco.Uri.file(PATH));
    const editor = createEditor(element.current, {
      model: created,
      ariaLabel: label,
      tabFocusMode: true,
      lineNumbers: 'off',
      lineDecorationsWidth: 16,
      padding: { top: 2, bottom: 6 },
    });
    created.onDidChangeContent(({ isFlush }) => isFlush || handleChange(created.getValue()));
    model.current = created;
    return () => {
      editor.dispose();
      created.dispose();
    };
  }, [label]);

  useEffect(() => {
    if (model.current?.getValue() !== text) model.current?.setValue(text);
  }, [text]);

  useEffect(() => setJsonSchema('payload', [`file://${PATH}`], schema), [schema]);

  return <div ref={element} className={styles.monaco} />;
}
