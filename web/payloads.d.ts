// Generated from Go's types by `go test ./server -run Types -update`. Do not edit.

declare namespace Go.api {
  interface Download {
    name: string;
    type: string;
    missing?: string;
    axes?: string[];
    address: string;
  }
  interface Editing {
    lecture: Go.lecture.Lecture;
    problems: Record<string, Go.words.Message>;
    notices?: Go.words.Message[];
  }
  interface ExportRequest {
    experiment: unknown;
    figure: string;
    format: string;
    size: string;
    grey: boolean;
    lang: string;
    epoch: number | null;
    preview: boolean;
    labels?: Record<string, Go.figure.Labels>;
    progress?: boolean;
  }
  interface Figure {
    name: string;
    panel: string;
    tab: string;
    title: string;
    formats: string[];
  }
  interface Given {
    title: string;
    lessons: Record<string, string>;
    warnings: Go.words.Message[];
  }
  interface Giving {
    roster?: Go.roster.Student[];
  }
  interface LectureEntry {
    id: string;
    title: string;
    steps: number;
  }
  interface LectureList {
    mayEdit: boolean;
    lectures: Go.api.LectureEntry[];
  }
  interface LoadedTable {
    data: Go.experiment.Data | null;
    size: { classes: number; inputs: number; rows: number; picture?: boolean; };
  }
  interface NewLecture {
    title?: string;
    copy?: string;
  }
  interface PredictionRequest {
    experiment: unknown;
    run: number;
    weights?: number[];
    options: Go.table.Options;
    name?: string;
  }
  interface Predictions {
    problem?: Go.words.Message;
    readings?: Go.table.Reading[];
    sheet?: string;
    sheets?: string[];
    workspace?: Go.table.Workspace;
    header: number;
    skipped: number;
    columns: string[];
    matches: Go.table.Match[];
    cells: string[][];
    inputs: number[][];
    rows: number;
    unpredicted: number;
    faults: Go.api.RowFault[] | null;
    filled: number;
    outside: number;
    csv: string;
  }
  interface Progress {
    progress: number;
  }
  interface Refusal {
    error: string;
    message: Go.words.Message;
    screen?: string;
  }
  interface RosterReading {
    students?: Go.roster.Student[];
    problem?: Go.words.Message;
    readings?: Go.table.Reading[];
  }
  interface RowFault {
    index: number;
    line: number;
    why: Go.words.Message;
  }
  interface RuleDraft {
    run?: Go.experiment.Run;
    mistake?: Go.words.Message;
  }
  interface RuleOffer {
    examples: Go.train.RuleExample[];
    maxLength: number;
    maxOperations: number;
  }
  interface TablePreview {
    table: Go.table.Table | null;
    head: string[][];
    problem?: Go.words.Message;
    readings?: Go.table.Reading[];
  }
  interface Tallying {
    marked: Go.homework.Marked[];
    roster?: Go.roster.Student[];
  }
}

declare namespace Go.application {
  interface Edges {
    picture: string;
    found: string;
    true: string;
    count: number;
    missed: number;
    extra: number;
  }
  interface Settings {
    signal: string;
    free: boolean;
    condition: number;
    severity: number;
    load: number;
  }
}

declare namespace Go.cost {
  interface Column {
    name: string;
    byKind: boolean;
    cells: string[];
  }
}

declare namespace Go.dataset {
  interface Builtin {
    name: string;
    samples?: number;
    noise: number;
    lags?: number;
  }
  interface Column {
    name: string;
    categories?: string[];
  }
  interface IDColumn {
    name: string;
    cells: string[];
  }
  interface Part {
    name: string;
    input?: number;
    range?: number[];
    classes?: number[];
    rows?: number[];
    replay?: number;
  }
  interface Scores {
    training: number;
    validation?: number;
    test?: number;
  }
  interface Source {
    ids?: Go.dataset.IDColumn[];
    unanswered?: number[];
    inputs?: number[][];
    targets?: number[][];
  }
  interface Split {
    validation: number;
    test: number;
    last?: number;
    shuffle?: boolean;
  }
}

declare namespace Go.diagnosis {
  interface Clashes {
    count: number;
    inputs: string[];
    targets: string[];
    moreInputs?: boolean;
    groups: Go.diagnosis.Row[][];
  }
  interface Curvature {
    lowest: number;
    highest: number;
    complete: boolean;
    positive: number;
    level: number;
    negative: number;
    values?: number[];
  }
  interface Evidence {
    error: number;
    gradient?: number;
    steepness?: number;
    curvature?: Go.diagnosis.Curvature;
    stationary?: Go.diagnosis.Point;
    lower?: Go.diagnosis.Point;
    restarts?: number;
    motion?: Go.diagnosis.Motion;
    outlook?: Go.diagnosis.Outlook;
    units?: Go.diagnosis.Units;
    validation?: Go.diagnosis.Validation;
  }
  interface Grounds {
    sentence: Go.words.Message;
    error: number;
    floor?: number;
    fix?: Go.diagnosis.Remedy;
    trial?: Go.diagnosis.Outcome;
    targets?: Go.diagnosis.Targets;
    clashes?: Go.diagnosis.Clashes;
    inputs?: Go.diagnosis.InputRange[];
    twins?: Go.diagnosis.Twins;
    layers?: Go.diagnosis.Layers;
  }
  interface InputRange {
    name: string;
    low: number;
    high: number;
  }
  interface Layers {
    own: number[];
    fixed: number[];
  }
  interface Motion {
    steps: number;
    turns: number;
    swing: number;
  }
  interface Outcome {
    epochs: number[];
    errors: number[];
    solved: boolean;
  }
  interface Outlook {
    epochs: number;
    gain: number;
    rise: number;
  }
  interface Point {
    weights?: number[];
    error: number;
    distance: number;
    source?: string;
  }
  interface Remedy {
    label: Go.words.Message;
    algorithm: string;
    params?: Record<string, number | boolean | string>;
    start?: number[];
    seed?: number;
    network?: Go.experiment.Network;
    scale?: string;
  }
  interface Row {
    number: number;
    inputs?: string[];
    targets?: string[];
  }
  interface Targets {
    edges: number[];
    counts: number[];
    reachable: boolean[];
  }
  interface Twins {
    layer: number;
    units: number[];
    start: number[][];
    now: number[][];
  }
  interface Unit {
    layer: number;
    unit: number;
    activation: string;
    state?: string;
    share: number;
    nets?: number[];
  }
  interface Units {
    total: number;
    saturated: number;
    dead: number;
    identical: number;
    list: Go.diagnosis.Unit[];
  }
  interface Validation {
    error: number;
    lowest: number;
    lowestEpoch: number;
  }
}

declare namespace Go.digits {
  interface Answer {
    source: Go.words.Message;
    verdict: Go.words.Message;
    class: Go.words.Message;
    epoch: number;
    bars: Go.digits.Bar[];
  }
  interface Bar {
    name: Go.words.Message;
    share: number;
    text: string;
    chosen: boolean;
  }
  interface Gallery {
    captions: Go.words.Message[];
    epoch: number;
    notes: Go.words.Message[];
  }
}

declare namespace Go.experiment {
  interface Change {
    epoch: number;
    params?: Record<string, number | boolean | string>;
    part?: string;
  }
  interface ColumnSummary {
    name: Go.words.Message;
    categories?: string[];
    range: [number, number];
    mean: number;
  }
  interface Data {
    name?: string;
    formula?: string;
    file?: string;
    stored?: string;
    ranges?: number[][];
    samples?: number;
    noise?: number;
    target?: unknown;
    encoding?: string;
    variables?: Go.experiment.Variables;
    seed?: number;
    split?: Go.dataset.Split;
    scale?: string;
    features?: string[];
    parts?: Go.dataset.Part[];
    lags?: number;
    forecast?: number;
    columns?: Go.dataset.Column[];
    targetNames?: string[];
    classes?: string[];
    inputs?: number[][];
    targets?: number[][];
    source?: Go.dataset.Source;
  }
  interface DataDescription {
    key: string;
    columns: Go.experiment.ColumnSummary[];
    targetNames: Go.words.Message[];
    inputNames: Go.words.Message[];
    classes?: Go.words.Message[];
    parts?: Go.words.Message[];
    targetRanges: [number, number][];
    ids?: string[];
    counts: [number, number, number];
    picture?: boolean;
    points?: Go.experiment.Points;
  }
  interface Document {
    version: number;
    title?: string;
    seed?: number;
    data?: Go.experiment.Data;
    function?: Go.experiment.Function;
    network?: Go.experiment.Network;
    loss?: string;
    stop?: Go.experiment.Stop;
    runs: Go.experiment.Run[];
    surface?: Go.experiment.Surface;
    study?: Go.experiment.Study;
    view?: Go.experiment.View;
  }
  interface Function {
    formula: string;
    ranges: number[][];
    seek?: string;
    start?: number[];
  }
  interface ModelDescription {
    inputs?: number;
    layers?: Go.network.Layer[];
    loss?: string;
    sharedBias?: boolean;
    start: number[];
    trained: number[];
    algorithms: string[];
  }
  interface Network {
    hidden: Go.network.Layer[];
    output?: string;
    init?: string;
    spread?: number;
    weights?: number[];
    train?: number[];
    sharedBias?: boolean;
  }
  interface Points {
    inputs: number[][];
    targets: number[][];
    sets: number[];
  }
  interface Run {
    algorithm: string;
    label?: string;
    style?: number;
    rule?: string;
    params?: Record<string, number | boolean | string>;
    changes?: Go.experiment.Change[];
    part?: string;
    search?: Go.experiment.Search;
    network?: Go.experiment.Network;
    loss?: string;
    stop?: Go.experiment.Stop;
    seed?: number;
    start?: number[];
    yours?: number[];
    yoursAt?: number[];
    yoursOverflow?: number;
  }
  interface RunDescription {
    key: string;
    algorithm: string;
    params: Record<string, number | boolean | string>;
    declared?: Go.train.Param[];
    search?: Required<Go.experiment.Search>;
    style: number;
    init?: string;
    model: number;
    stop: Go.experiment.Stop & { epochs: number };
    stores: number;
    onSurface: boolean;
    exact: boolean;
  }
  interface Search {
    algorithm?: string;
    generations?: number;
    params?: Record<string, number | boolean | string>;
  }
  interface Stop {
    epochs?: number;
    goal?: number;
    patience?: number;
    max_fail?: number;
  }
  interface Study {
    kind: string;
    seeds?: number;
    size?: number;
    x?: Go.experiment.SweepAxis;
    y?: Go.experiment.SweepAxis;
  }
  interface Surface {
    x?: number;
    y?: number;
    xRange?: number[];
    yRange?: number[];
    size?: number;
  }
  interface SurfaceDescription {
    x: number;
    y: number;
    xRange: [number, number];
    yRange: [number, number];
    size: number;
    title: string;
    tabs: string[];
    hasStart: boolean;
    exact: boolean;
    shadows: boolean;
    leftOff: number[];
    stepping: number[];
    ends: [number, number];
  }
  interface SweepAxis {
    param: string;
    values: number[];
  }
  interface Variables {
    inputs?: string;
    targets?: string;
    samples?: string;
  }
  interface View {
    lead?: string;
    panels?: string[];
    controls?: string[];
    run?: number;
    options?: Record<string, unknown>;
  }
  interface Window {
    x: number;
    y: number;
    xRange: [number, number];
    yRange: [number, number];
    size: number;
  }
}

declare namespace Go.figure {
  interface Labels {
    title?: string;
    x?: string;
    y?: string;
  }
}

declare namespace Go.genetic {
  interface Child {
    loci: string[];
    codes: number[];
    point: number[];
    value: number | null;
    best: boolean;
    from: Go.words.Message[];
    elite: boolean;
    first: number;
    second: number;
    cut: number;
    crossed: string[];
    mutated: number[];
    sources: [string[], string[]];
  }
  interface Generation {
    run: number;
    epoch: number;
    heads: Go.genetic.Heads;
    bits: number;
    parents: Go.genetic.Parent[];
    children: Go.genetic.Child[];
    rules: Record<string, Go.words.Message>;
    omitted?: Go.words.Message[];
  }
  interface Heads {
    loci: Go.words.Message;
    point: string;
    value: Go.words.Message;
  }
  interface Parent {
    loci: string[];
    codes: number[];
    point: number[];
    value: number | null;
    best: boolean;
    chance: number;
    picks: number;
  }
}

declare namespace Go.help {
  interface Manual {
    pages: Go.help.Page[];
  }
  interface Page {
    name: string;
    group: string;
    title: string;
    html: string;
  }
}

declare namespace Go.homework {
  interface Advice {
    warnings: Go.words.Message[];
    tried: number;
    unsolvable: number;
  }
  interface Answer {
    experiment?: Go.experiment.Document;
    entry?: number;
    choice?: number;
  }
  interface Collection {
    handIns: Go.homework.HandIn[];
    unread: Go.homework.Unread[];
  }
  interface Column {
    step: string;
    title: string;
    right: number;
  }
  interface Contents {
    lesson: string;
    title: string;
    summary: string;
    steps: Go.homework.ContentsStep[];
  }
  interface ContentsStep {
    id: string;
    title: string;
    question?: boolean;
    exercise?: boolean;
    use?: string;
    asksNumber?: boolean;
    checks?: boolean;
    variation?: Go.lesson.Variation;
    key: string;
  }
  interface HandIn {
    version: number;
    lesson: string;
    student: string;
    name: string;
    time?: string;
    answers: Record<string, Go.homework.Answer>;
    file?: string;
  }
  interface Marked {
    student: string;
    name: string;
    time?: string;
    file: string;
    otherLesson?: boolean;
    passed: string[];
    chosen: string[];
    notes: string[];
  }
  interface Marks {
    exercises: Go.homework.Column[];
    choices: Go.homework.Column[];
    rows: Go.homework.Row[];
    handedIn: number;
    hardest?: Go.homework.Column;
  }
  interface Row {
    student: string;
    name: string;
    exercises: number[];
    choices: number[];
    total: number;
    note: string;
    handIn: number;
    twice?: boolean;
    unknown?: boolean;
  }
  interface Unread {
    file: string;
    why: Go.words.Message;
  }
}

declare namespace Go.lecture {
  interface Change {
    tab: string;
    number: number;
    seen: number;
    kind: 'set' | 'add' | 'move' | 'remove' | 'restore' | 'expand' | 'picture';
    step?: string;
    fields?: Record<string, unknown>;
    before?: string;
    picture?: string;
  }
  interface Lecture {
    id: string;
    title: string;
    summary: string;
    language: string;
    figures?: boolean;
    minutes?: number;
    unit?: string;
    paths?: number[];
    labels?: Record<string, string>;
    steps: Go.lesson.DraftStep[];
    pictures?: Record<string, string>;
    revision: number;
    shared?: boolean;
    removed?: Go.lecture.Removed[];
    applied?: Record<string, number>;
    written?: Record<string, Go.lecture.Writing>;
  }
  interface Removed {
    step: Go.lesson.DraftStep;
    before?: string;
  }
  interface Writing {
    tab: string;
    revision: number;
  }
}

declare namespace Go.lesson {
  interface CheckRequest {
    experiment: Go.experiment.Document;
    entry?: number;
  }
  interface DraftExercise {
    form: 'epochs' | 'score' | 'verdict' | 'reading' | 'number' | 'written';
    prompt?: string;
    hint?: string;
    result?: string;
    run?: number;
    measure?: string;
    value?: number;
    verdict?: string;
    epoch?: number;
    within?: number;
    goal?: string;
    solution?: Go.experiment.Document;
    entry?: number;
  }
  interface DraftQuestion {
    prompt: string;
    choices: string[];
    answer?: number;
    claim?: string;
  }
  interface DraftStep {
    key: string;
    name?: string;
    use?: string;
    title?: string;
    text?: string;
    try?: string;
    explain?: string;
    figures?: boolean;
    question?: Go.lesson.DraftQuestion;
    exercise?: Go.lesson.DraftExercise;
    experiment?: Go.experiment.Document;
    controls?: string[];
    epoch?: number;
    speed?: number;
    play?: boolean;
    vary?: unknown;
    more?: string;
  }
  interface Entry {
    id: string;
    number?: number;
    title: string;
    summary: string;
    minutes?: number;
    unit?: string;
    paths?: number[];
    steps: Go.lesson.StepEntry[];
    kind?: 'course' | 'plan' | 'lecture';
  }
  interface Excerpt {
    lesson: string;
    step: string;
    title: string;
    opening: string;
    question?: Go.lesson.Question;
    try?: string;
    exercise?: Go.lesson.Task;
    explain?: string;
    experiment: Go.experiment.Document;
    settings?: Go.lesson.Setting[];
    epoch: number;
    still?: boolean;
    withheld?: boolean;
    roomOnly?: boolean;
  }
  interface Index {
    lessons: Go.lesson.Entry[];
    mistakes: Go.lesson.Mistake[];
    homework?: boolean;
  }
  interface Mark {
    passed: boolean;
    result?: string;
  }
  interface Mistake {
    file: string;
    line: number;
    message: Go.words.Message;
  }
  interface Page {
    lesson: string;
    step: string;
    title: string;
    opening: string;
    question?: Go.lesson.Question;
    try?: string;
    exercise?: Go.lesson.Task;
    explain?: string;
    experiment: Go.experiment.Document;
    settings?: Go.lesson.Setting[];
    epoch: number;
    still?: boolean;
    withheld?: boolean;
    roomOnly?: boolean;
    shown?: Go.experiment.Document;
    later?: string[];
    speed: number;
    playing: boolean;
  }
  interface Question {
    prompt: string;
    choices: string[];
    answer?: number;
  }
  interface Range {
    keys: string[];
    low: number;
    high: number;
    whole?: boolean;
  }
  interface Reference {
    html: string;
    backprop: string;
  }
  interface Review {
    problems: Go.words.Message[];
    ask?: string;
    reached?: Go.words.Message;
    entry?: number;
  }
  interface Setting {
    keys: string[];
    label: string;
    choices?: unknown[];
    names?: string[];
    min: number;
    max: number;
    log?: boolean;
    whole?: boolean;
  }
  interface StepEntry {
    id: string;
    title: string;
    question?: boolean;
    exercise?: boolean;
    use?: string;
  }
  interface Task {
    prompt: string;
    hint?: string;
    asksNumber?: boolean;
  }
  interface Variation {
    start?: boolean;
    ranges?: Go.lesson.Range[];
  }
}

declare namespace Go.live {
  interface Best {
    epoch: number;
    validation: number;
    test: number | null;
  }
  interface Closing {
    type: 'closing';
    message: Go.words.Message;
    text: string;
    retry: number;
  }
  interface Frame {
    seq?: number;
    epoch: number;
    last: number;
    speed: number;
    playing: boolean;
    ended: boolean;
    busy: boolean;
    held: boolean;
    failed?: Go.words.Message;
    plan?: Go.panel.Description;
    experiment?: Go.experiment.Document;
    runs: Go.live.Run[];
  }
  interface Hello {
    type: 'hello';
    protocol: number;
    version: string;
    maxMessage: number;
  }
  interface History {
    epoch: number[];
    error: number[];
    validation?: number[];
    test?: number[];
    mean?: number[];
    cost?: number[];
    gauge?: number[];
  }
  interface Message {
    type: string;
    seq?: number;
    experiment?: unknown;
    epoch?: number;
    playing?: boolean;
    speed?: number;
    by?: number;
    visible?: boolean;
    extras?: string[];
    id?: number;
    rev?: number;
    view?: string;
    options?: unknown;
    runs?: Go.suggest.Question[];
  }
  interface Path {
    epoch: number[];
    x: number[];
    y?: number[];
  }
  interface Refused {
    type: 'refused';
    seq: number;
    message: Go.words.Message;
    text: string;
  }
  interface Run {
    epoch: number;
    stop?: string;
    error?: number;
    validation?: number;
    test?: number;
    mean?: number;
    parts?: number[];
    accuracy?: Go.dataset.Scores;
    rmse?: Go.dataset.Scores;
    targetRmse?: Go.dataset.Scores[];
    best?: Go.live.Best;
    weights: number[];
    weightsEpoch?: number;
    answerEpoch?: number;
    answer?: number[];
    cost?: number;
    gauge?: number;
    evaluations?: Go.train.Evaluations;
    history: Go.live.History & Record<`part${number}`, number[]>;
    path?: Go.live.Path;
  }
  interface Suggestion {
    type: 'suggestion';
    seq: number;
    runs: Go.suggest.Answer[];
  }
  interface ViewHeader {
    id: number;
    rev: number;
    seq?: number;
    epoch: number;
    final: boolean;
    data?: unknown;
    error?: Go.words.Message;
    text?: string;
    images?: number[];
  }
}

declare namespace Go.matfile {
  interface Matrix {
    name: string;
    rows: number;
    columns: number;
  }
}

declare namespace Go.network {
  interface Layer {
    units: number;
    activation: string;
  }
  interface LayerSymbols {
    heads: string[];
    tails: string[];
    biases: string[];
  }
  interface Shape {
    inputs: number;
    layers: Go.network.Layer[];
  }
}

declare namespace Go.neuron {
  interface Answer {
    activation: string;
    formula: string;
    output: Go.neuron.Value;
    slope?: Go.neuron.Value;
    tangent?: Go.neuron.Line;
  }
  interface Graph {
    x: [number, number];
    y: [number, number];
    values: [Go.neuron.Line, Go.neuron.Line];
    slopes: [Go.neuron.Line, Go.neuron.Line];
  }
  interface Line {
    x: number[];
    y: number[];
  }
  interface Neuron {
    sum: string;
    net: Go.neuron.Value;
    reach: number;
    answers: Go.neuron.Answer[];
    chosen: number;
    note?: Go.words.Message;
  }
  interface Value {
    number: number;
    text: string;
  }
}

declare namespace Go.output {
  interface Choices {
    dimensions: number;
    kinds: string[];
    sets?: string[];
    defaultSets: Record<string, string>;
    targets: number[];
  }
}

declare namespace Go.palette {
  interface Curves {
    validation: number[];
    test: number[];
    mean: number[];
    parts: number[][];
    goal: number[];
  }
  interface Shape {
    dash: number[];
    marker: string;
  }
  interface Styles {
    shapes: Go.palette.Shape[];
    shapeOf: number[];
    curves: Go.palette.Curves;
  }
}

declare namespace Go.panel {
  interface Description {
    settings: Go.experiment.Document;
    data: Go.experiment.DataDescription | null;
    models: Go.experiment.ModelDescription[];
    runs: Go.experiment.RunDescription[];
    surface: Go.experiment.SurfaceDescription;
    losses?: string[];
    symbols: Go.network.LayerSymbols[][];
    panels: string[][];
    output: Go.output.Choices | null;
    results: Go.results.Choices | null;
    application: Go.application.Settings;
  }
}

declare namespace Go.perceptron {
  interface Line {
    kind: 'now' | 'was' | 'fence' | 'hull';
    class: number;
    corners: number[][];
  }
  interface Picture {
    axes: Go.words.Message[];
    box: [number, number][];
    points: number[][];
    high: boolean[];
    wrong: boolean[];
    flat: boolean;
    normal?: number[];
    fired?: number[][];
    lines?: Go.perceptron.Line[];
    key?: string[];
    hasHidden: boolean;
    where: Go.words.Message;
    moved: boolean;
    working: Go.words.Message[];
    verdict: Go.perceptron.Verdict;
    rings?: Go.perceptron.Ring[];
    turn: [number, number];
  }
  interface Ring {
    kind: 'meeting' | 'moved-it' | 'this-sample';
    at: number[];
  }
  interface Verdict {
    kind: 'solved' | 'learning' | 'cycling' | 'impossible' | 'blind';
    sentences: Go.words.Message[];
  }
}

declare namespace Go.preset {
  interface Limits {
    layers: number;
    units: number;
    weights: number;
    matrixWeights: number;
    runs: number;
    changes: number;
    epochs: number;
    surfaceSize: number;
    text: number;
    rows: number;
    formula: number;
  }
  interface Offer {
    algorithms: Go.train.Algorithm[];
    presets: Go.preset.Preset[];
    datasets: Go.dataset.Builtin[];
    limits: Go.preset.Limits;
    styles: Go.palette.Styles;
    ownData: Go.experiment.Run[];
    replacements: string[];
  }
  interface Preset {
    name: string;
    kind: string;
    group?: string;
    order?: number;
    tool?: boolean;
    lesson?: string;
    turn?: Go.preset.Turn;
    try?: Go.preset.Try;
    speed: number;
    paused?: boolean;
    experiment: Go.experiment.Document;
    suggested?: Record<string, Record<string, number | boolean | string>>;
    thumbnail?: Go.preset.Thumbnail;
  }
  interface Thumbnail {
    points: number[][];
    line?: boolean;
    path?: string;
  }
  interface Try {
    run: number;
    param: string;
    value: number;
  }
  interface Turn {
    run: number;
    error: number;
  }
}

declare namespace Go.results {
  interface Axis {
    label: string;
    min: number;
    max: number;
    log?: boolean;
    whole?: boolean;
    grid?: boolean;
    ticks?: Go.results.Tick[];
  }
  interface Cell {
    text: string;
    best?: boolean;
    depth?: number;
  }
  interface Chart {
    title?: string;
    style?: number;
    aside?: string;
    x: Go.results.Axis;
    y: Go.results.Axis;
    square?: boolean;
    series: Go.results.Series[];
  }
  interface Choices {
    tabs: Go.results.TabChoices[];
    set: string;
  }
  interface Key {
    style?: number;
    line?: boolean;
    dots?: boolean;
    bars?: boolean;
    faint?: boolean;
    label: string;
  }
  interface Options {
    tab: string;
    set: string;
    target: number;
    run: number;
    alone: boolean;
    lang: string;
  }
  interface Page {
    tab: string;
    subtitle: string;
    tables?: Go.results.Table[];
    charts?: Go.results.Chart[];
    legend?: Go.results.Key[];
    finding?: string;
    notes?: string[];
  }
  interface Row {
    group?: string;
    name: string;
    style?: number;
    cells: Go.results.Cell[];
  }
  interface Series {
    style?: number;
    line?: boolean;
    dots?: boolean;
    bars?: boolean;
    faint?: boolean;
    x: (number | null)[];
    y: (number | null)[];
  }
  interface TabChoices {
    name: string;
    runs: string;
    ofSet?: boolean;
    ofTarget?: boolean;
  }
  interface Table {
    title: string;
    groups?: string;
    names: string;
    head: string[];
    rows: Go.results.Row[];
  }
  interface Tick {
    at: number;
    text: string;
  }
}

declare namespace Go.room {
  interface ActivityState {
    id: number;
    challenge: boolean;
    controls: string[];
    open: boolean;
    paused: boolean;
    measure?: string;
    exercise?: Go.room.Exercise;
  }
  interface Asked {
    lesson: string;
    step: string;
    choices: number;
    typed?: Go.room.TypedQuestion;
    answer?: number;
  }
  interface Exercise {
    lesson: string;
    step: string;
  }
  interface ExerciseCount {
    passed: number;
    trying: number;
    students: number;
  }
  interface Ink {
    type: 'ink';
    from: number;
    strokes: Go.room.Stroke[];
    pointer?: Go.room.Stroke;
  }
  interface Listed {
    number: string;
    name: string;
    seat: number;
  }
  interface Listing {
    teacher: boolean;
    rooms?: Go.room.Summary[];
  }
  interface Order {
    locked?: boolean;
    ended?: boolean;
    names?: boolean;
    begin?: Go.room.Task;
    working?: boolean;
    paused?: boolean;
    ask?: Go.room.Asked;
    reveal?: boolean;
    asking?: boolean;
    remove?: number;
    allow?: number[];
    refuse?: number[];
  }
  interface Place {
    lesson?: string;
    step?: string;
    stage: number;
    panels?: string[];
    enlarged?: string;
  }
  interface Placing {
    rank: number;
    number: number;
    name?: string;
    epochs: number;
    value?: number;
  }
  interface Poll {
    id: number;
    lesson: string;
    step: string;
    choices: number;
    typed?: Go.room.TypedQuestion;
    open: boolean;
    revealed: boolean;
    parked?: boolean;
    asked?: string;
  }
  interface Present {
    type: 'present';
    room: string;
    place: Go.room.Place;
  }
  interface Preview {
    stop?: Go.experiment.Stop;
    untouched?: Go.room.Score;
    refusal?: Go.words.Message;
  }
  interface PreviewRequest {
    experiment: Go.experiment.Document;
    controls: string[];
    settings?: Go.lesson.Setting[];
    speed: number;
    still?: boolean;
    epoch?: number;
    challenge: boolean;
    rank?: '' | 'cost' | 'test';
    exercise?: Go.room.Exercise;
    suggest?: boolean;
  }
  interface Progress {
    passed: boolean;
    attempts: number;
  }
  interface RosterCount {
    listed: number;
    absent: number;
  }
  interface Score {
    solved: boolean;
    epochs: number;
    measure?: string;
    value?: number;
  }
  interface Seat {
    number: number;
    name: string;
    choice?: number;
    order?: number;
    rank?: number;
    epochs?: number;
    value?: number;
    passed?: boolean;
    lacksNumber?: boolean;
  }
  interface SeatRequest {
    id: number;
    number: string;
    name: string;
    check: string;
    listed?: string;
    unlisted?: boolean;
    moves?: boolean;
    online?: boolean;
    plain?: boolean;
  }
  interface SentDraft {
    experiment: Go.experiment.Document;
    epoch: number;
  }
  interface State {
    code: string;
    place: Go.room.Place;
    activity?: Go.room.ActivityState;
    poll?: Go.room.Poll;
    counts?: number[];
    answer?: number;
    solvers: number;
    board: Go.room.Placing[];
    teacherAway?: boolean;
  }
  interface Stroke {
    on: string;
    window: [number, number, number, number];
    points: number[];
  }
  interface Student {
    number: number;
    name?: string;
    online: boolean;
    exercise?: Go.room.Progress;
  }
  interface StudentNews {
    type: string;
    gone?: Go.words.Message;
    room?: Go.room.State;
    seat?: Go.room.Seat;
  }
  interface StudentRequest {
    invitation?: string;
    name?: string;
    studentNumber?: string;
    ask?: boolean;
    poll?: number;
    choice?: number;
    order?: number;
    activity?: number;
    experiment?: Go.experiment.Document;
    entry?: number;
  }
  interface Summary {
    code: string;
    invitation: string;
    opened: string;
    ended: boolean;
    students: number;
    entries: number;
    listed: number;
  }
  interface Task {
    experiment: Go.experiment.Document;
    controls: string[];
    settings?: Go.lesson.Setting[];
    speed: number;
    still?: boolean;
    epoch?: number;
    challenge: boolean;
    rank?: '' | 'cost' | 'test';
    exercise?: Go.room.Exercise;
  }
  interface TaskNews {
    type: string;
    id: number;
    experiment: Go.experiment.Document;
    speed: number;
    still: boolean;
    epoch?: number;
    settings: Go.lesson.Setting[] | null;
    draft?: Go.room.SentDraft;
  }
  interface TeacherNews {
    type: string;
    gone?: Go.words.Message;
    room?: Go.room.TeacherState;
    students?: Go.room.Student[];
    presenting: boolean;
  }
  interface TeacherState {
    code: string;
    place: Go.room.Place;
    activity?: Go.room.ActivityState;
    poll?: Go.room.Poll;
    counts?: number[];
    answer?: number;
    solvers: number;
    board: Go.room.Placing[];
    teacherAway?: boolean;
    parked?: Go.room.Poll;
    votes?: number;
    locked: boolean;
    ended: boolean;
    names: boolean;
    reached: boolean;
    online: number;
    entries: number;
    exercise?: Go.room.ExerciseCount;
    roster?: Go.room.RosterCount;
    requests?: Go.room.SeatRequest[];
  }
  interface Trace {
    algorithm: string;
    params: Record<string, number | boolean | string>;
    epoch: number;
    stop?: string;
    error: number | null;
    settings?: Record<string, number | string>;
    path?: number[];
    end?: number[];
    shadow?: boolean;
  }
  interface TypedQuestion {
    prompt: string;
    choices: string[];
  }
  interface WallNews {
    type: string;
    activity: number;
    traces: Record<string, Go.room.Trace>;
  }
  interface Welcome {
    invitation: string;
    joined: boolean;
    roster?: boolean;
    waiting?: string;
  }
}

declare namespace Go.roster {
  interface Student {
    number: string;
    name: string;
  }
}

declare namespace Go.server {
  interface CopyOrder {
    open?: string;
    name?: string;
    table?: string;
    lesson?: string;
    lessons?: Record<string, string>;
    site?: boolean;
  }
  interface Link {
    experiment: Go.experiment.Document;
    epoch: number;
    speed: number;
  }
  interface LinkAddress {
    base: string;
    url: string;
    qr: string;
    reach: 'computer' | 'network' | 'public';
  }
  interface LoadedRoster {
    students: Go.room.Listed[];
    readings?: Go.table.Reading[];
  }
  interface NewLink {
    id: string;
    addresses: Go.server.LinkAddress[];
  }
  interface Preparing {
    preparing: boolean;
  }
}

declare namespace Go.store {
  interface Amount {
    count: number;
    bytes: number;
  }
  interface Limits {
    shared: number;
    reserve: number;
    perBrowser: number;
    rooms: number;
  }
  interface Share {
    owner: string;
    tables: Go.store.Amount;
    links: Go.store.Amount;
    last?: string;
  }
  interface Usage {
    file: string;
    tables: Go.store.Amount;
    links: Go.store.Amount;
    sharedBytes: number;
    roomsBytes: number;
    limits: Go.store.Limits;
    shares: Go.store.Share[];
    damage?: Go.words.Message;
  }
}

declare namespace Go.study {
  interface Choice {
    kind?: string;
    seeds?: number;
    size?: number;
    runs?: number[];
    x?: Go.study.Span;
    y?: Go.study.Span;
    measure?: string;
  }
  interface EndingCount {
    name: Go.words.Message;
    count: number;
  }
  interface Estimate {
    value: string;
    range: string;
  }
  interface Extent {
    min: number;
    max: number;
    log: boolean;
  }
  interface Span {
    param?: string;
    range?: number[];
  }
}

declare namespace Go.suggest {
  interface Answer {
    run: number;
    rate?: number;
    range?: number;
  }
  interface Question {
    run: number;
    rate?: number;
    loss?: string;
    range?: boolean;
  }
}

declare namespace Go.surface {
  interface Camera {
    angles: [number, number];
    tilts: [number, number];
    tallness: number;
  }
  interface Mark {
    kind: string;
    at: [number, number];
    height: number;
    label: string;
    symbol: "" | "ring" | "cross" | "peak" | "dip";
    named: boolean;
    namedFrom?: Go.surface.Window;
  }
  interface Search {
    window: Go.surface.Window;
    curve: [number, number][];
    trials: [number, number][];
    accepted: number;
  }
  interface StepPart {
    label: Go.words.Message;
    colour?: string;
    width: number;
    dash?: number[];
    lines: [number, number][][];
    arrow: boolean;
  }
  interface StepSpot {
    at: [number, number];
    symbol: "" | "origin" | "trial" | "rejected" | "centre";
    label?: string;
    colour?: string;
  }
  interface Tick {
    height: number;
    share: number;
  }
  interface Window {
    x: [number, number];
    y: [number, number];
  }
}

declare namespace Go.table {
  interface Column {
    name: string;
    role: string;
    kind: string;
    missing: number;
    mean?: number;
    unit?: string;
    times?: boolean;
    categories?: string[];
    why?: string;
  }
  interface Match {
    column: string;
    by: string;
  }
  interface Options {
    target?: string;
    targets?: string[];
    encoding?: string;
    sheet?: string;
    header?: number;
    decimal?: string;
    task?: string;
    ignore?: string[];
    use?: string[];
    categories?: string[];
    missing?: string[];
    series?: boolean;
    inputs?: string;
    targetsVariable?: string;
    samples?: string;
    columns?: string[];
  }
  interface Reading {
    encoding: string;
    row: string;
  }
  interface Series {
    likely: boolean;
    on: boolean;
    time?: string;
    first?: string;
    last?: string;
    sorted?: boolean;
    uneven?: boolean;
    gaps?: number;
    ahead?: number;
    round?: number;
  }
  interface Table {
    rows: number;
    columns: Go.table.Column[];
    task?: string;
    classes?: Record<string, number>;
    leftOut: number;
    filled: number;
    header: number;
    skipped: number;
    sheet?: string;
    sheets?: string[];
    workspace?: Go.table.Workspace;
    series?: Go.table.Series;
  }
  interface Workspace {
    variables: Go.matfile.Matrix[];
    others?: string[];
    inputs: string;
    targets: string;
    samples: string;
    either: boolean;
  }
}

declare namespace Go.train {
  interface Algorithm {
    name: string;
    matlab?: string;
    formula: string;
    family: string;
    needs: Go.train.Needs;
    params: Go.train.Param[];
    traits: Go.train.Traits;
    suggested?: Go.train.SuggestedRate;
    searches?: string;
    gauge?: string;
  }
  interface Evaluations {
    errors: number;
    gradients: number;
    jacobians: number;
    hessians: number;
  }
  interface Needs {
    gradient?: boolean;
    network?: boolean;
    squaredLoss?: boolean;
    matrix?: boolean;
    thresholdOutput?: boolean;
    radial?: boolean;
  }
  interface Param {
    name: string;
    symbol?: string;
    matlab?: string;
    kind: string;
    default: number | boolean | string;
    min: number;
    max: number;
    slider: [number, number];
    log?: boolean;
    choices?: string[];
    primary?: boolean;
    fixed?: boolean;
    needsData?: boolean;
    own?: boolean;
  }
  interface RuleExample {
    name: string;
    rule: string;
    params: Record<string, number | boolean | string>;
    rateKind: string;
  }
  interface SuggestedRate {
    rate: number;
    kind: string;
  }
  interface Traits {
    fixedRate?: boolean;
    plain?: boolean;
    gathersSpeed?: boolean;
    tunesItself?: boolean;
    neverClimbs?: boolean;
    seeksLevel?: boolean;
    population?: boolean;
    breeds?: boolean;
    regularises?: boolean;
    oneStep?: boolean;
    blind?: boolean;
    written?: boolean;
  }
}

declare namespace Go.view {
  interface ActivationsOptions {
    reach?: number;
  }
  interface AnswerEpoch {
    epoch: number;
    best: boolean;
  }
  interface BasinDestination {
    kind: string;
    at?: number[];
    error?: number;
    counts: number[];
    letter: string;
    name: Go.words.Message;
    arrives: boolean;
    shades: [string, string];
  }
  interface BasinsRun {
    run: number;
    style: number;
    done: number;
    solved: number;
    leads?: number[];
    epochs?: number[];
    hearts?: number[];
  }
  interface ByName {
    "application.edges": { options: Go.view.EdgesOptions; data: Go.application.Edges };
    "application.motor": { options: Go.view.MotorOptions; data: Go.view.MotorDiagnosis };
    "application.tracking": { options: Go.view.TrackingOptions; data: Go.view.TrackingCharts };
    "cost": { options: {  }; data: Go.view.CostData };
    "digits": { options: Go.view.DigitsOptions; data: Go.digits.Answer };
    "digits.mistakes": { options: Go.view.DigitsOptions; data: Go.digits.Gallery };
    "digits.weights": { options: Go.view.DigitsOptions; data: Go.digits.Gallery };
    "evidence": { options: Go.view.DiagnosedRun; data: Go.view.EvidenceData };
    "evidence.followed": { options: Go.view.DiagnosedRun; data: Go.view.EvidenceData };
    "exact-weights": { options: Go.view.OfRun; data: Go.view.ExactWeights };
    "generation": { options: Go.view.OfRun; data: Go.genetic.Generation };
    "gradients": { options: Go.view.DiagnosedRun; data: Go.view.GaugesData };
    "network.units": { options: Go.view.UnitsOptions; data: Go.view.UnitPictures };
    "neuron": { options: Go.view.NeuronOptions; data: Go.neuron.Neuron };
    "neuron.activations": { options: Go.view.ActivationsOptions; data: Go.neuron.Graph[] };
    "output": { options: Go.view.OutputOptions; data: Go.view.OutputPicture };
    "perceptron": { options: Go.view.PerceptronOptions; data: Go.perceptron.Picture };
    "population": { options: Go.view.OfRun; data: Go.view.Population };
    "predict": { options: Go.view.PredictOptions; data: Go.view.RunPrediction[] };
    "predict-rows": { options: Go.view.PredictRowsOptions; data: Go.view.RunPrediction[] };
    "radial": { options: Go.view.RadialOptions; data: Go.view.RadialLayer };
    "results": { options: Go.results.Options; data: Go.results.Page };
    "stage": { options: Go.view.StageOptions; data: Go.view.StageLayer };
    "study": { options: Go.study.Choice; data: Go.view.StudyData };
    "study-cell": { options: Go.view.StudyCellOptions; data: Go.view.StudyCell };
    "surface": { options: Go.view.SurfaceOptions; data: Go.view.SurfaceGrid };
    "surface-line": { options: Go.view.SurfaceLineOptions; data: Go.view.SurfaceLine };
    "surface-plane": { options: Go.view.SurfacePlaneOptions; data: Go.view.SurfacePlane };
    "surface-point": { options: Go.view.SurfacePointOptions; data: Go.view.SurfacePoint };
    "surface-step": { options: Go.view.SurfaceStepOptions; data: Go.view.SurfaceStep };
    "verdicts": { options: {  }; data: Go.view.VerdictsData };
    "walkthrough": { options: Go.view.WalkthroughOptions; data: Go.walkthrough.Exercise };
    "walkthrough.followed": { options: Go.view.WalkthroughOptions; data: Go.walkthrough.Exercise };
    "yours": { options: Go.view.OfRun; data: Go.yours.Report };
    "yours.followed": { options: Go.view.OfRun; data: Go.yours.Start };
    "yours.start": { options: Go.view.OfRun; data: Go.yours.Start };
  }
  interface CardVerdict {
    key: string;
    epoch: number;
    stop?: string;
    kind: string;
    title: Go.words.Message;
    sentence: Go.words.Message;
    remedy?: Go.diagnosis.Remedy;
    reason?: string;
    fix?: Go.diagnosis.Remedy;
    marks?: Go.view.UnitMark[];
    best?: number;
  }
  interface Confusion {
    counts: number[][];
    depths: number[][];
  }
  interface CostData {
    columns: Go.cost.Column[];
  }
  interface DiagnosedRun {
    run: number;
  }
  interface DigitsOptions {
    run?: number;
    strokes?: number[][];
    sample?: number;
    byColumn?: boolean;
    learned?: boolean;
  }
  interface EdgesOptions {
    run?: number;
    picture?: string;
  }
  interface EvidenceData {
    key: string;
    epoch: number;
    stop?: string;
    kind: string;
    title: Go.words.Message;
    sentence: Go.words.Message;
    reason?: string;
    grounds?: Go.diagnosis.Grounds;
    notes?: Go.words.Message[];
    evidence: Go.diagnosis.Evidence;
    curves: Go.view.UnitOnItsCurve[];
  }
  interface ExactWeights {
    run: number;
    epoch: number;
    weights: number[];
  }
  interface GaugeLayer {
    name: Go.words.Message;
    lengths: (number | null)[];
  }
  interface GaugesData {
    epochs: number[];
    layers: Go.view.GaugeLayer[];
    adapted?: Go.words.Message;
  }
  interface MotorDiagnosis {
    readings: number[];
    healthy: number[];
    fullReading: number;
    scores: number[];
    class: number;
    verdict: Go.words.Message;
  }
  interface MotorOptions {
    run?: number;
    condition: number;
    severity: number;
    load: number;
  }
  interface NeuronOptions {
    run?: number;
    inputs?: number[];
    activation?: string;
  }
  interface OfRun {
    run?: number;
  }
  interface OutputOptions {
    run?: number;
    kind?: string;
    window?: Go.surface.Window;
    zoom?: number;
    set?: string;
    target?: number;
  }
  interface OutputPicture {
    kind: string;
    target: number;
    score: Go.view.OutputScore;
    stopped?: Go.view.AnswerEpoch;
    x: number[];
    y: number[];
    shades?: number[];
    curves?: number[][];
    classHeights?: number[];
    borders?: number[][];
    confusion?: Go.view.Confusion;
    pairs?: Go.view.Pairs[];
  }
  interface OutputScore {
    measure: string;
    set: string;
    value: number;
  }
  interface Pairs {
    set: string;
    true: number[];
    predicted: number[];
  }
  interface PerceptronOptions {
    run?: number;
    epoch?: number;
    shown?: number;
    hidden?: boolean;
  }
  interface Population {
    x: number[];
    y: number[];
    sizes: number[];
    counts: number[];
  }
  interface PredictOptions {
    inputs?: number[];
  }
  interface PredictRowsOptions {
    run: number;
    rows: (number | null)[][];
  }
  interface RadialLayer {
    units?: Go.view.RadialUnit[];
    far: Go.words.Message | null;
  }
  interface RadialOptions {
    run?: number;
    zoom?: number;
    window?: Go.surface.Window;
  }
  interface RadialUnit {
    centre: number[];
    width: number[];
  }
  interface RunPrediction {
    epoch: number;
    best?: boolean;
    values: number[];
    class?: number;
    probability?: number;
  }
  interface StageLayer {
    part: number;
    places?: number[][];
  }
  interface StageOptions {
    run?: number;
    target?: number;
  }
  interface StudyBasins {
    done: number;
    total: number;
    columns: number;
    rows: number;
    endings: Go.words.Message[];
    window: Go.experiment.Window;
    destinations: Go.view.BasinDestination[];
    slowest: number;
    runs: Go.view.BasinsRun[];
  }
  interface StudyCell {
    network?: Go.experiment.Network;
    function?: Go.experiment.Function;
    runs: Go.experiment.Run[];
    surface?: Go.experiment.Surface;
  }
  interface StudyCellOptions {
    kind?: string;
    seeds?: number;
    size?: number;
    runs?: number[];
    x?: Go.study.Span;
    y?: Go.study.Span;
    measure?: string;
    cell: number;
  }
  interface StudyData {
    trials?: Go.view.StudyTrials;
    basins?: Go.view.StudyBasins;
    sweep?: Go.view.StudySweep;
    units?: Go.view.StudyUnits;
  }
  interface StudyMeasure {
    measure: string;
    name: Go.words.Message;
  }
  interface StudyRun {
    run: number;
    style: number;
    done: number;
    solved: number;
  }
  interface StudySweep {
    done: number;
    total: number;
    columns: number;
    rows: number;
    endings: Go.words.Message[];
    x: Go.view.SweepAxis;
    y?: Go.view.SweepAxis;
    params: string[];
    measure: string;
    quantity: Go.words.Message;
    extent: Go.study.Extent;
    ramp: string[];
    lines: Go.view.SweepLine[];
    signs: string[];
    fills: string[];
    failures: Go.view.SweepFailure[];
    diverged: number;
    runs: [Go.view.SweepRun];
  }
  interface StudyTrials {
    done: number;
    total: number;
    columns: number;
    rows: number;
    endings: Go.words.Message[];
    hasGoal: boolean;
    measures: Go.view.StudyMeasure[];
    scores: Go.study.Extent;
    epochs: Go.study.Extent;
    errors: Go.study.Extent;
    runs: Go.view.TrialsRun[];
  }
  interface StudyUnits {
    done: number;
    total: number;
    columns: number;
    rows: number;
    endings: Go.words.Message[];
    runs: [Go.view.StudyRun];
    heads: string[];
    sizes: Go.view.UnitsSize[];
    best: number;
    errors: Go.study.Extent;
    quantity: Go.words.Message;
    notes: Go.words.Message[];
    findings?: Go.words.Message[];
  }
  interface SurfaceGrid {
    names: Go.words.Message[];
    quantity: Go.words.Message;
    sign: number;
    window: Go.surface.Window;
    features: Go.surface.Mark[];
    equal: boolean;
    curve?: (number | null)[];
    curveRange?: [number, number];
    ramp?: string[];
    ticks?: Go.surface.Tick[];
    lines: number[][];
    mesh?: (number | null)[];
    camera?: Go.surface.Camera;
  }
  interface SurfaceLine {
    names: Go.words.Message[];
    quantity: Go.words.Message;
    sign: number;
    window: Go.surface.Window;
    features: Go.surface.Mark[];
    equal: boolean;
    curve?: (number | null)[];
    curveRange?: [number, number];
    ramp?: string[];
    ticks?: Go.surface.Tick[];
    lines: number[][];
    mesh?: (number | null)[];
    camera?: Go.surface.Camera;
    ends: [number, number];
    heights: number[];
    verdict: Go.words.Message;
  }
  interface SurfaceLineOptions {
    ends?: number[];
  }
  interface SurfaceOptions {
    steepness?: boolean;
    mesh?: boolean;
    dark?: boolean;
    window?: { x: number[]; y: number[] };
  }
  interface SurfacePlane {
    names: Go.words.Message[];
    quantity: Go.words.Message;
    sign: number;
    window: Go.surface.Window;
    features: Go.surface.Mark[];
    equal: boolean;
    curve?: (number | null)[];
    curveRange?: [number, number];
    ramp?: string[];
    ticks?: Go.surface.Tick[];
    lines: number[][];
    mesh?: (number | null)[];
    camera?: Go.surface.Camera;
    percent: number;
    trails: Go.view.SurfaceTrail[];
    start?: number[];
    without: number[];
    dwarfs: boolean;
  }
  interface SurfacePlaneOptions {
    dark?: boolean;
    without?: number[];
  }
  interface SurfacePoint {
    height: number | null;
    steepness: number | null;
  }
  interface SurfacePointOptions {
    at: number[] | null;
    plane?: Go.view.SurfacePlaneOptions;
  }
  interface SurfaceStep {
    names: Go.words.Message[];
    quantity: Go.words.Message;
    sign: number;
    window: Go.surface.Window;
    features: Go.surface.Mark[];
    equal: boolean;
    curve?: (number | null)[];
    curveRange?: [number, number];
    ramp?: string[];
    ticks?: Go.surface.Tick[];
    lines: number[][];
    mesh?: (number | null)[];
    camera?: Go.surface.Camera;
    parts: Go.surface.StepPart[];
    spots: Go.surface.StepSpot[];
    facts: Go.words.Message[];
    run: number;
    epoch: number;
    extent: Go.words.Message;
    positions?: number[];
    from?: number[];
    search?: Go.surface.Search;
  }
  interface SurfaceStepOptions {
    run?: number;
    dark?: boolean;
  }
  interface SurfaceTrail {
    run: number;
    points: number[][];
    shadow: boolean;
    true: number | null;
    under: number | null;
  }
  interface SweepAxis {
    param: string;
    name: Go.words.Message;
    values: number[];
    labels: string[];
    present: number | null;
  }
  interface SweepFailure {
    name: Go.words.Message;
    sign: string;
    fill: string;
  }
  interface SweepLine {
    measure: string;
    name: Go.words.Message;
    values: (number | null)[];
  }
  interface SweepRun {
    run: number;
    style: number;
    done: number;
    solved: number;
    endings: number[];
    epochs: number[];
    best: number;
    error: (number | null)[];
    validation?: (number | null)[];
  }
  interface TrackedRun {
    got: number[];
    input: number[];
    rmse: number;
  }
  interface TrackingCharts {
    steering: boolean;
    about: Go.words.Message;
    wantedName: Go.words.Message;
    wanted: number[];
    outputReach: number;
    inputReach: number;
    runs: Go.view.TrackedRun[];
  }
  interface TrackingOptions {
    signal?: string;
    free?: boolean;
  }
  interface TrialsBand {
    epochs: number[];
    lower: (number | null)[];
    median: (number | null)[];
    upper: (number | null)[];
  }
  interface TrialsRun {
    run: number;
    style: number;
    done: number;
    solved: number;
    endings: number[];
    epochs: number[];
    share: Go.study.Estimate;
    spreads: Go.study.Estimate[];
    failures: Go.study.EndingCount[];
    median: number | null;
    scores?: (number | null)[];
    band: Go.view.TrialsBand;
  }
  interface UnitMark {
    layer: number;
    unit: number;
    state: string;
  }
  interface UnitOnItsCurve {
    layer: number;
    unit: number;
    activation: string;
    state?: string;
    share: number;
    nets?: number[];
    output: boolean;
    curve: Go.view.UnitPoints;
    samples: Go.view.UnitPoints;
  }
  interface UnitPictures {
    dimensions: number;
    fullWeight: number;
    counts: number[];
    heights?: number[][];
    seen?: number[][];
  }
  interface UnitPoints {
    x: number[];
    y: number[];
  }
  interface UnitsOptions {
    run?: number;
    limit?: number;
  }
  interface UnitsSize {
    units: number;
    cells: string[];
    errors: (number | null)[];
    median: number | null;
  }
  interface VerdictsData {
    runs: Go.view.CardVerdict[];
  }
  interface WalkthroughOptions {
    run?: number;
    sample?: number;
    digits?: number;
  }
}

declare namespace Go.walkthrough {
  interface Exercise {
    steps: Go.walkthrough.Step[];
    shape: Go.network.Shape;
    labels: Go.walkthrough.Label[];
    input: number[];
    target: number[];
    sample: number;
    samples: number;
    notes?: Go.words.Message[];
    furthest?: number;
  }
  interface Label {
    of: 'weight' | 'output' | 'delta' | 'target';
    at: number[];
    text: string;
    pending?: boolean;
    moved?: boolean;
  }
  interface Step {
    box: string;
    kind: 'net' | 'output' | 'miss' | 'loss' | 'delta' | 'gradient' | 'total' | 'weight' | 'newOutput' | 'newLoss';
    symbol: string;
    formula: string;
    numbers: string;
    value: number;
    text: string;
    units?: [number, number][];
    links?: number[];
    uses?: number[];
    labels?: Go.walkthrough.Label[];
    tolerance?: number;
    slips?: Record<string, number>;
  }
}

declare namespace Go.words {
  interface Message {
    id: string;
    args?: Record<string, unknown>;
    screen?: Go.words.Message;
  }
}

declare namespace Go.yours {
  interface Curve {
    x: number[];
    y: number[];
  }
  interface Line {
    name: string;
    text: Go.words.Message;
    lab?: string;
    theirs: string;
  }
  interface Report {
    outcome: 'agrees' | 'explained' | 'doubtful' | 'differs';
    sentence: Go.words.Message;
    lines?: Go.yours.Line[];
    notes?: Go.words.Message[];
    step?: number;
    mark?: number;
    style: number;
    yours: Go.yours.Curve;
    lab: Go.yours.Curve;
    explained?: Go.yours.Curve;
    last: number;
    errors: [number, number];
  }
  interface Start {
    numpy: string;
    matlab: string;
  }
}
