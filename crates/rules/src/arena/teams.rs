//! Starts that are fixed, or in teams.

use mapwright_core::{Failure, Problem, Rng, Unkept, key};
use mapwright_map::Cell;

use super::{Builder, steps};
use crate::language::Scene;
use crate::starts::Starts;
use crate::symmetry::Motion;

impl Builder<'_> {
    /// The cell of each player, team by team.
    pub fn starts(
        &self,
        wanted: &Starts,
        scene: &Scene,
        rng: &mut Rng,
    ) -> Result<Vec<Cell>, Failure> {
        let Scene { board, symmetry, states, cancel, .. } = scene;
        let firsts = match self.arena().fixed.is_empty() {
            true => wanted.place(board, symmetry, states, rng, cancel)?,
            false => self.fixed_starts(wanted, scene)?,
        };
        if firsts.len() == wanted.players as usize {
            return Ok(firsts);
        }
        let motions = Starts::sharing_motions(wanted.teams, board, symmetry, states, cancel)?;
        let mut teams: Vec<Vec<Cell>> = Vec::new();
        for &first in &firsts {
            let image = |team: &Vec<Cell>| {
                let motion = motions.iter().find(|it| board.image(team[0], it) == Some(first))?;
                team.iter().map(|&cell| board.image(cell, motion)).collect()
            };
            let team = teams.iter().find_map(image);
            let taken = [&firsts[..], &teams.concat()].concat();
            teams.push(
                team.map_or_else(|| self.gather(first, &taken, &motions, wanted, scene, rng), Ok)?,
            );
        }
        Ok(teams.concat())
    }

    pub(super) fn stated_starts(&self, scene: &Scene) -> Result<Vec<Cell>, Problem> {
        let cell = |(index, &[x, y]): (usize, &[u32; 2])| {
            let cell = Cell(y * scene.board.size[0] + x);
            scene.board.contains(cell).then_some(cell).ok_or_else(|| {
                let message =
                    format!("the start at [{x};{y}] lies outside the map that symmetry leaves");
                Problem::new(key!["starts", "at", index], message).help("move it toward the middle")
            })
        };
        self.arena().fixed.iter().enumerate().map(cell).collect()
    }

    /// The stated starts and their images: one for each player if they can be, or else for each team.
    fn fixed_starts(&self, wanted: &Starts, scene: &Scene) -> Result<Vec<Cell>, Failure> {
        let Scene { board, symmetry, states, cancel, .. } = scene;
        let stated = self.stated_starts(scene)?;
        let with_images = |count: u32| {
            let copies = count / stated.len() as u32;
            let motions =
                Starts::sharing_motions(copies.max(1), board, symmetry, states, cancel).ok()?;
            let images = |motion| stated.iter().filter_map(move |&cell| board.image(cell, motion));
            let starts = Vec::from_iter(motions.iter().flat_map(images));
            let are_distinct = (1..starts.len()).all(|at| !starts[..at].contains(&starts[at]));
            (starts.len() == count as usize && are_distinct).then_some(starts)
        };
        with_images(wanted.players).or_else(|| with_images(wanted.teams)).ok_or_else(|| {
            let message = "the fixed starts and their images do not give each player, or each team, one cell";
            let help = "list a start for each player or each team, or for one of the map's like parts and off its mirror lines";
            Problem::new(key!["starts", "at"], message).help(help).into()
        })
    }

    /// A team around its first start, on cells that no other start or image has, and not side by side if it can be.
    fn gather(
        &self,
        first: Cell,
        taken: &[Cell],
        motions: &[Motion],
        wanted: &Starts,
        scene: &Scene,
        rng: &mut Rng,
    ) -> Result<Vec<Cell>, Unkept> {
        let (board, size) = (scene.board, (wanted.players / wanted.teams) as usize);
        let near = self.around(first, wanted, scene);
        let mut near =
            Vec::from_iter(near.into_iter().filter(|it| wanted.on.holds(scene.states[it.index()])));
        let nearest = near.len().min(5 * size);
        rng.shuffle(&mut near[..nearest]);
        let (mut team, mut taken) = (vec![first], taken.to_vec());
        for may_touch in [false, true] {
            for &cell in &near {
                let images =
                    Vec::from_iter(motions[1..].iter().filter_map(|it| board.image(cell, it)));
                let is_free = !images.contains(&cell) && !taken.contains(&cell);
                let touches = board.touching(cell).any(|other| team.contains(&other));
                if team.len() < size && is_free && (may_touch || !touches) {
                    team.push(cell);
                    taken.extend(images.into_iter().chain([cell]));
                }
            }
        }
        if team.len() == size { Ok(team) } else { Err(cramped(size, &board.name(first))) }
    }

    fn around(&self, first: Cell, wanted: &Starts, scene: &Scene) -> Vec<Cell> {
        let is_open = |cell: Cell| wanted.is_walkable(scene.states[cell.index()]);
        steps::within(scene.board, &[first], self.arena().team_radius.unwrap_or(0), is_open)
    }

    /// Refuses ground on which later changes have parted the starts.
    pub(super) fn confirm_teams(&self, starts: &[Cell], scene: &Scene) -> Result<(), Unkept> {
        let Some(wanted) = &self.promises.starts else { return Ok(()) };
        let is_open = |cell: Cell| wanted.is_walkable(scene.states[cell.index()]);
        let steps = steps::to_all(scene.board, &starts[..1], steps::NEVER, scene.cancel, is_open);
        let is_lost = |it: &&Cell| {
            steps[it.index()] == steps::NEVER || !wanted.on.holds(scene.states[it.index()])
        };
        if let Some(&lost) = starts.iter().find(is_lost) {
            let reason =
                format!("the start at {} is cut off from the others", scene.board.name(lost));
            let help = "let `connect` hold the states that players stand on";
            return Err(Unkept::new("starts", reason)
                .settings([key!["starts"], key!["connect"]])
                .help(help));
        }
        if !self.arena().fixed.is_empty()
            && self.fixed_starts(wanted, scene).is_ok_and(|fixed| fixed == starts)
        {
            return Ok(());
        }
        let is_parted = |team: &&[Cell]| {
            let near = self.around(team[0], wanted, scene);
            !team.iter().all(|cell| near.contains(cell))
        };
        let parted = starts.chunks((wanted.players / wanted.teams) as usize).find(is_parted);
        parted.map_or(Ok(()), |team| Err(cramped(team.len(), &scene.board.name(team[0]))))
    }
}

fn cramped(size: usize, place: &str) -> Unkept {
    Unkept::new("starts", format!("a team of {size} has no room around {place}"))
        .settings([key!["players"], key!["starts", "teams"], key!["starts", "team_radius"]])
        .help("raise `starts.team_radius` or `starts.room`, or use fewer players")
}
