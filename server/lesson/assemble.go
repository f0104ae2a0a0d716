package lesson

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
)

// labBlock is the YAML between ```lab and ```.
type labBlock struct {
	Preset     located[string]           `yaml:"preset"`
	From       located[string]           `yaml:"from"`
	Experiment patch                     `yaml:"experiment"`
	Panels     []located[string]         `yaml:"panels"`
	Later      []located[string]         `yaml:"later"`
	Controls   []located[string]         `yaml:"controls"`
	Settings   []located[writtenSetting] `yaml:"settings"`
	Options    map[string]any            `yaml:"options"`
	Speed      located[float64]          `yaml:"speed"`
	Epoch      located[int]              `yaml:"epoch"`
	Play       *bool                     `yaml:"play"`
	Variants   map[string]patch          `yaml:"variants"`
	Show       located[string]           `yaml:"show"`
	Answer     located[string]           `yaml:"answer"`
	Claims     []located[string]         `yaml:"claims"`
	Goal       located[string]           `yaml:"goal"`
	Solution   patch                     `yaml:"solution"`
}

// assemble joins the files of one lesson. The main one is that with the lab blocks.
func assemble(id string, number int, texts []*text, wrong *mistakes) *Lesson {
	main := texts[max(0, slices.IndexFunc(texts, func(t *text) bool { return t.steps[0].lab != nil }))]
	l := &Lesson{
		ID: id, Number: number, Minutes: main.front.Minutes, Unit: main.front.Unit, Paths: main.front.Paths,
		main: main, translations: map[words.Language]*text{},
	}
	for i, written := range main.steps {
		step := &Step{ID: cmp.Or(written.id, strconv.Itoa(i+1)), lesson: l, index: i, figures: map[string]*expression{}}
		if l.Step(step.ID) != nil {
			wrong.add(written.place, words.New("lesson.twice", "name", step.ID))
		}
		if !step.read(written, wrong) {
			return l // later steps build on this one
		}
		step.compileFigures(written.passages(), wrong)
		l.Steps = append(l.Steps, step)
	}
	for _, t := range texts {
		// A plain NAME.md beside a main NAME.zh.md is the English.
		language := cmp.Or(t.language, words.English)
		if t != main && (l.translations[language] != nil || language == main.language) {
			wrong.add(place{t.file, 1}, words.New("lesson.twice", "name", id))
		} else if t != main {
			l.translations[language] = t
			l.match(t, wrong)
		}
		l.Steps[0].compileFigures([]passage{t.summary}, &l.flaws)
	}
	return l
}

// match checks that a translation has the main text's steps, parts and answers, and nothing of its own to run.
func (l *Lesson) match(t *text, wrong *mistakes) {
	if len(t.steps) != len(l.Steps) {
		wrong.add(t.steps[len(t.steps)-1].place, words.New("lesson.stepCount", "count", len(t.steps), "want", len(l.Steps), "file", l.main.file))
		return
	}
	kinds := func(s *stepText) []string { return slices.Sorted(maps.Keys(s.parts)) }
	for i, written := range t.steps {
		switch main := l.main.steps[i]; {
		case written.lab != nil:
			wrong.add(written.lab.below(-1), words.New("lesson.secondCopy", "file", l.main.file))
		case written.id != main.id || !slices.Equal(kinds(written), kinds(main)):
			wrong.add(written.place, words.New("lesson.otherParts", "file", l.main.file, "line", main.line))
		case len(written.choices) != len(main.choices) || written.answer != main.answer:
			wrong.add(written.parts[predict].below(-1), words.New("lesson.otherAnswer", "file", l.main.file, "line", main.line))
		}
		l.Steps[i].compileFigures(written.passages(), wrong)
	}
}

// read takes in a step's lab block, and reports whether the step has an experiment that runs.
func (s *Step) read(written *stepText, wrong *mistakes) bool {
	var block labBlock
	at := written.place
	if written.lab != nil {
		if at = written.lab.below(-1); !written.lab.decode(&block, wrong) {
			return false
		}
	}
	if !s.setScene(block, at, wrong) {
		return false
	}
	s.variants = map[string]*experiment.Document{}
	for _, name := range slices.Sorted(maps.Keys(block.Variants)) {
		s.variants[name] = cmp.Or(block.Variants[name].apply(s.document, at, wrong), s.document)
	}
	s.readExercise(block, written, at, wrong)
	if s.shown = s.variants[block.Show.value]; block.Show.line > 0 {
		oneOf("show", []located[string]{block.Show}, slices.Sorted(maps.Keys(s.variants)), at, wrong)
	} else if len(block.Solution) > 0 {
		s.shown = s.variants[solution]
	}

	if asks := written.parts[predict] != nil; asks != (block.Answer.line > 0) {
		wrong.add(at, words.New("lesson.answer"))
	} else if asks {
		block.Claims = slices.Insert(block.Claims, 0, block.Answer)
	}
	for _, claim := range block.Claims {
		s.claims = append(s.claims, s.compile(passage{place{at.file, claim.line}, claim.value}, true, wrong))
	}
	return true
}

func (s *Step) compileFigures(prose []passage, wrong *mistakes) {
	for _, part := range prose {
		for _, span := range figure.FindAllStringSubmatchIndex(part.source, -1) {
			source := part.source[span[2]:span[3]]
			if s.figures[source] != nil {
				continue
			}
			if e := s.compile(passage{part.placeOf(span[0]), source}, false, wrong); e.program != nil {
				s.figures[source] = e
			}
		}
	}
}
